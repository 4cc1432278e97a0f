// What a game's author writes: a struct of plain rules, immutable and shared by all threads.
//
// Required
//   static constexpr auto name = "nim", about = "The rules in words.";
//   struct State { ... };           plain integers, no padding: equal bytes are the same position
//   Facts facts() const;
//   State start() const;
//   Turn turn(const State&) const;
//   void moves(const State&, Seat, Moves&) const;
//   void apply(State&, Move, Events) const;                  `Events` may be left out
//   void payoffs(const State&, std::span<Ratio>) const;      they start at 0
//   std::string move_name(Move) const;                       or (Seat, Move)
//
// As needed
//   explicit Rules(Params&);
//   void chance(const State&, Weights&) const;               the outcomes of a chance turn
//   void apply_joint(State&, std::span<const Move> by_seat, Events) const;
//   View view(const State&, Seat) const;                     without it, seats see the State
//   State resample(const View&, Seat, Log, Rng&) const;      or without Log, which is faster
//   using EventTypes = EventList<...>;
//   void measure(const State&, std::span<double>) const;     one per `Facts::measures`
//
// Describing
//   void View::describe(Fields&) const;   or the rules' `describe(const View&, Fields&) const`;
//                                         the same two forms for each event type
//   std::string narrate(const AnEvent&) const;               in place of the event's `says`
//   static constexpr auto moves_about = "How moves are written.";
//   void describe_move(Move, Fields&) const;                 more fields of a `move` event
//   std::string draw(const View&) const;                     a picture for the terminal
//   void picture(const Decision<View>&, Picture&) const;     one for pages: see picture.hpp
//   static constexpr auto View::name = "nim";  static constexpr int View::revision = 1;
//                                         for strategies in other libraries; raise the revision
//                                         when the view, the moves or the events change
//
// For speed; each must give the same odds as the plain way
//   Move sample(const State&, Rng&) const;                   an outcome of `chance`
//   Move random_move(const State&, Seat, Rng&) const;        one of `moves`, uniformly
//   std::size_t key_size() const;                            leading bytes of State in use
#pragma once

#include <agon/choices.hpp>
#include <agon/events.hpp>
#include <agon/facts.hpp>
#include <agon/fields.hpp>
#include <agon/turn.hpp>
#include <concepts>
#include <span>

namespace agon {

/// All that a seat has seen of a match, in order. It is the key of the seat's information set.
using Log = std::span<const Event>;

struct Picture;

}  // namespace agon
