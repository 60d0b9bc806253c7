#include "engine/gipf/parse/removal_reader.h"

#include <algorithm>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "base/message.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/removals.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/names.h"

namespace vierer::gipf {
namespace {

using base::Error;
using base::Message;

absl::Status CheckListedPieces(const Position& p, const RemovalText& text) {
  if (const Bits wrong = text.listed & ~p.Occupied()) {
    return Error("spot-empty", SpotName(wrong));
  }
  if (const Bits wrong = text.marked_gipf & ~p.gipfs) {
    return Error("piece-is-single", SpotName(wrong));
  }
  if (const Bits wrong = text.marked_theirs & p.mine) {
    return Error("piece-is-own", SpotName(wrong), PlayerMessage(p.mover));
  }
  const Bits rows = ExtendedRows(p.mine, p.Occupied()).Union();
  if (const Bits wrong = text.listed & ~rows) {
    return Error("piece-in-no-row", SpotName(wrong), PlayerMessage(p.mover));
  }
  return absl::OkStatus();
}

// The pieces that go when the rows named by their ends are removed in turn.
absl::StatusOr<Bits> TakeNamedRows(const Position& p, const RemovalText& text) {
  Bits taken = 0;
  for (const Bits between : text.rows) {
    Bits found = 0;
    ForEachRow(p.mine & ~taken, p.Occupied() & ~taken, [&](Bits row) {
      if ((row & between) == between) found = row;
    });
    if (found == 0) {
      return Error("no-such-row", PlayerMessage(p.mover), SpotName(between),
                   SpotName(Highest(between)));
    }
    taken |= found & (~p.gipfs | text.listed);
  }
  return taken;
}

absl::Status Mismatch(const Position& p, const RemovalText& text) {
  std::vector<std::string> rows;
  ForEachRow(p.mine, p.Occupied(), [&](Bits row) {
    rows.push_back(absl::StrJoin(PieceNames(p, row), ","));
  });
  const std::string listed = absl::StrJoin(PieceNames(p, text.listed), ",");
  const Message all = rows.empty() ? Message() : base::AllOf(rows);
  return rows.size() > 1 ? Error("removal-misses-rows", listed, all)
                         : Error("removal-misses-row", listed, all);
}

}  // namespace

absl::StatusOr<std::vector<Bits>> MatchRemovals(const Position& position,
                                                const RemovalText& text) {
  VIERER_TRY(CheckListedPieces(position, text));
  VIERER_TRY_ASSIGN(const Bits named, TakeNamedRows(position, text));

  // An x that lists a piece other than a GIPF piece must list all pieces.
  // Otherwise the single pieces are implied.
  const bool short_form =
      text.lists.empty() || std::ranges::any_of(text.lists, [&](Bits list) {
        return (list & ~position.gipfs) == 0;
      });
  const Bits stated = text.listed | named;
  std::vector<Bits> matches;
  for (const Bits rest : RemovalsOf(Removed(position, named))) {
    const Bits taken = named | rest;
    if (taken == stated) return std::vector<Bits>{taken};
    if (short_form && (taken & stated) == stated &&
        (taken & ~stated & position.gipfs) == 0) {
      matches.push_back(taken);
    }
  }
  if (matches.empty()) return Mismatch(position, text);
  return matches;
}

}  // namespace vierer::gipf
