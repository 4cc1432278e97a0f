// What results come to, in sentences that claim no more than the intervals allow.
#pragma once

#include <string>
#include <vector>

#include "model/results.hpp"

namespace agon::report {

/// Who leads, and whether the intervals set it apart from the rest.
std::string verdict(const results::Tournament& tournament);
/// The analysis's own conclusion, or else its first values.
std::string verdict(const results::Analysis& analysis);
std::string grades_verdict(const std::vector<results::Grade>& grades);
/// Whether any seat is measurably better than another. Empty with fewer than two seats.
std::string seat_verdict(const results::Tournament& tournament);
/// "GAME, round robin, 1,000 deals, 12,000 matches"
std::string outline(const results::Tournament& tournament, bool with_parameters = false);
/// Empty unless all deals of some table were the same match.
std::string repetition_notice(const results::Tournament& tournament);
/// Empty unless an entry could not play or had faults.
std::string trouble_notice(const results::Tournament& tournament);
/// For an entry with a problem: "could not play" or "is out".
const char* problem_name(const results::Standing& standing);
/// Whether the standings are shown with ratings.
bool shows_ratings(const results::Tournament& tournament);
/// A sentence for each expectation of the run that was missed.
std::vector<std::string> missed_expectations(const results::Run& run);
std::size_t count_expectations(const results::Run& run);

const char* fault_name(results::Fault::Kind kind);
/// The name in a seat, with the seat's number where the name alone would not tell it.
std::string seat_name(const results::MatchRecord& match, Seat seat);
/// Whom a line of a match is about: the name in its seat, or that seat's stand-in.
std::string actor_name(const results::MatchRecord& match, const results::MatchRecord::Line& line);
/// "seen only by a and b", or nothing for a line that all seats saw.
std::string secrecy(const results::MatchRecord& match, const results::MatchRecord::Line& line);
/// "Payoffs: a 1, b 0"
std::string payoffs_text(const results::MatchRecord& match);

}  // namespace agon::report
