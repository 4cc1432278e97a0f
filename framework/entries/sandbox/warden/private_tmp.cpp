// Preloaded under Landlock, so that a job finds what it would in namespaces: a /tmp and /dev/shm of
// its own, and no file where it may not read one. It guards nothing; a job that goes round it is
// refused by the kernel.
//
// AGON_TMP is "SCRATCH:/tmp/a:/tmp/b:": what stands for /tmp, and what in the real one stays in
// view.
#include <dlfcn.h>
#include <fcntl.h>
#include <semaphore.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>

namespace {

/// Each argument of these functions is passed in a register of its own, whatever its type.
using Word = long;
using Function = Word(Word, Word, Word, Word, Word);

/// A path, led into the scratch folder if it is in /tmp or /dev/shm.
class Moved {
 public:
  explicit Moved(Word path) : path_(path) {
    static const char* const setting = std::getenv("AGON_TMP");
    if (path == 0 || setting == nullptr) return;
    const char* const text = reinterpret_cast<const char*>(path);  // NOLINT(*-int-to-ptr)
    for (const std::string_view top : {"/tmp", "/dev/shm"}) {
      if (std::strncmp(text, top.data(), top.size()) != 0) continue;
      const char* const rest = text + top.size();
      if (*rest != '/' && *rest != '\0') return;
      const auto first = static_cast<int>(*rest == '/' ? 1 + std::strcspn(rest + 1, "/") : 0);
      std::snprintf(buffer_.data(), buffer_.size(), ":%s%.*s:", top.data(), first, rest);
      if (std::strstr(setting, buffer_.data()) != nullptr) return;
      std::snprintf(buffer_.data(), buffer_.size(), "%.*s%s",
                    static_cast<int>(std::strcspn(setting, ":")), setting, rest);
      path_ = reinterpret_cast<Word>(buffer_.data());
    }
  }
  operator Word() const { return path_; }

 private:
  Word path_;
  std::array<char, PATH_MAX + 1> buffer_;
};

/// Landlock lets a process see that a file is there, and many give up if they then cannot open it.
Word unless_closed(Word result, Word folder, Word path) {
  if (static_cast<int>(result) != 0) return result;
  const int earlier = errno;
  const auto opens = [&](int flags) {
    const long file = syscall(SYS_openat, folder, path, flags | O_CLOEXEC);
    return file >= 0 && close(static_cast<int>(file)) == 0;
  };
  const bool is_closed =
      !opens(O_NONBLOCK | O_NOFOLLOW) && errno == EACCES && !opens(O_PATH | O_DIRECTORY);
  errno = is_closed ? ENOENT : earlier;
  return is_closed ? -1 : 0;
}

Word absent_if_denied(Word result) {
  if ((result == 0 || static_cast<int>(result) == -1) && errno == EACCES) errno = ENOENT;
  return result;
}

}  // namespace

// The label keeps each clear of the C library's declaration of the same name.
#define REPLACE(name, result)                                                                \
  [[gnu::visibility("default")]] Word own_##name(Word, Word, Word, Word, Word) asm(#name);   \
  Word own_##name([[maybe_unused]] Word a, [[maybe_unused]] Word b, [[maybe_unused]] Word c, \
                  [[maybe_unused]] Word d, [[maybe_unused]] Word e) {                        \
    [[maybe_unused]] static const auto next =                                                \
        reinterpret_cast<Function*>(dlsym(RTLD_NEXT, #name));                                \
    return (result);                                                                         \
  }
#define PATH(name) REPLACE(name, absent_if_denied(next(Moved(a), b, c, d, e)))
#define PATH_AT(name) REPLACE(name, absent_if_denied(next(a, Moved(b), c, d, e)))
#define PATHS(name) REPLACE(name, next(Moved(a), Moved(b), c, d, e))
#define PATHS_AT(name) REPLACE(name, next(a, Moved(b), c, Moved(d), e))
#define LOOK(name) REPLACE(name, unless_closed(next(Moved(a), b, c, d, e), AT_FDCWD, Moved(a)))
#define LOOK_AT(name) REPLACE(name, unless_closed(next(a, Moved(b), c, d, e), a, Moved(b)))

namespace {

/// The filter denies truncating by path, which Landlock before Linux 6.2 would allow anywhere.
Word truncated(Word path, Word size) {
  const auto file = static_cast<int>(syscall(SYS_openat, AT_FDCWD, path, O_WRONLY | O_CLOEXEC));
  if (file < 0) return -1;
  const int result = ftruncate(file, size);
  close(file);
  return result;
}

/// The C library would make it in /dev/shm, for other processes, of which there are none.
Word new_semaphore(Word flags, Word value) {
  errno = ENOENT;
  if ((flags & O_CREAT) == 0) return 0;
  auto* const semaphore = static_cast<sem_t*>(std::malloc(sizeof(sem_t)));
  if (semaphore != nullptr) sem_init(semaphore, 0, static_cast<unsigned>(value));
  return reinterpret_cast<Word>(semaphore);
}

Word without_semaphore(Word semaphore) {
  std::free(reinterpret_cast<void*>(semaphore));  // NOLINT(*-int-to-ptr)
  return 0;
}

/// `call` on the file that holds shared memory of this name.
Word on_shared_memory(long call, Word name, Word flags, Word mode) {
  std::array<char, PATH_MAX> path;
  // NOLINTNEXTLINE(*-int-to-ptr)
  std::snprintf(path.data(), path.size(), "/dev/shm/./%s", reinterpret_cast<const char*>(name));
  return syscall(call, AT_FDCWD, Word{Moved(reinterpret_cast<Word>(path.data()))}, flags, mode);
}

}  // namespace

// clang-format off
PATH(open) PATH(open64) PATH(__open_2) PATH(__open64_2) PATH(creat) PATH(creat64) PATH(fopen)
PATH(fopen64) PATH(freopen) PATH(freopen64) PATH(opendir) PATH(scandir) PATH(scandir64) PATH(chdir)
PATH(mkdir) PATH(rmdir) PATH(unlink) PATH(remove) PATH(readlink) PATH(statvfs) PATH(statvfs64)
PATH_AT(openat) PATH_AT(openat64) PATH_AT(mkdirat) PATH_AT(unlinkat) PATH_AT(readlinkat)
PATHS(rename) PATHS(link) PATHS(symlink) PATHS_AT(renameat) PATHS_AT(renameat2) PATHS_AT(linkat)
LOOK(stat) LOOK(stat64) LOOK(lstat) LOOK(lstat64) LOOK(access)
LOOK_AT(fstatat) LOOK_AT(fstatat64) LOOK_AT(statx) LOOK_AT(faccessat)
// What programs that were built for an older C library call.
REPLACE(__xstat, own_stat(b, c, 0, 0, 0))
REPLACE(__xstat64, own_stat(b, c, 0, 0, 0))
REPLACE(__lxstat, own_lstat(b, c, 0, 0, 0))
REPLACE(__lxstat64, own_lstat(b, c, 0, 0, 0))
REPLACE(truncate, truncated(Moved(a), b))
REPLACE(truncate64, truncated(Moved(a), b))
REPLACE(sem_open, new_semaphore(b, d))
REPLACE(sem_close, without_semaphore(a))
REPLACE(sem_unlink, 0)
REPLACE(shm_open, on_shared_memory(SYS_openat, a, b, c))
REPLACE(shm_unlink, on_shared_memory(SYS_unlinkat, a, 0, 0))
    // clang-format on
