#include <agon/words.hpp>
#include <array>
#include <random>

#include "base/text.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// A detector that goes by letter counts misreads a lone accent, in a word or in much English.
constexpr std::array accented_words{"Jörg",  "Zoë",   "François", "Łukasz", "Muñoz",
                                    "Søren", "José",  "Weiß",     "“so”",   "it’s",
                                    "5 €",   "wait…", "a\u00a0b"};

struct FileKind {
  const char* opening;
  const char* plain_line;
  const char* line_with_word;
};
constexpr std::array file_kinds{
    FileKind{"game: kuhn\n", "# the rules of the tournament and its players\n", "title: @\n"},
    FileKind{"import random\n", "def choose(view, moves):\n    return moves[0]\n", "# by @\n"},
    FileKind{"Identifier,Full name,Grade\n", "Participant 12,Ann Smith,\n", "Participant 7,@,\n"},
    FileKind{"NFG 1 R \"game\"\n", "1 1 0 2 0 2 1 1\n", "{ \"@\" \"b\" }\n"}};

void expect_read_back(const std::string& text, std::string_view line_end) {
  const std::string typed = replace_all(text, "\n", line_end);
  for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"}) {
    for (const char* mark : {"", "\ufeff"}) {
      // Windows-1252 has no mark and no Ł.
      const std::string bytes = convert_encoding(mark + typed, "UTF-8", encoding);
      if (convert_encoding(bytes, encoding) == mark + typed) {
        EXPECT_EQ(decode_text(bytes), text) << encoding << (*mark != 0 ? " with a mark" : "");
      }
    }
  }
}

TEST(Decoding, AWordIsReadBackFromEveryAcceptedEncoding) {
  for (const char* word : accented_words) expect_read_back(concat("name=", word), "\n");
}

TEST(Decoding, AFileIsReadBackFromEveryAcceptedEncoding) {
  std::mt19937 luck(1);
  for (const FileKind& kind : file_kinds) {
    for (const int plain_lines : {0, 3, 200}) {
      for (const int words : {1, 2, 12}) {
        for (const char* line_end : {"\n", "\r\n", "\r"}) {
          std::string text = kind.opening;
          for (int i = 0; i < plain_lines; ++i) text += kind.plain_line;
          for (int i = 0; i < words; ++i) {
            text += replace_all(kind.line_with_word, "@",
                                accented_words[luck() % accented_words.size()]);
          }
          expect_read_back(text, line_end);
        }
      }
    }
  }
}

}  // namespace
}  // namespace agon::test
