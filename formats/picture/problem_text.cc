#include "formats/picture/problem_text.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/setup.h"
#include "engine/scene.h"
#include "formats/gipf/picture.h"
#include "formats/gipf/problem_file.h"
#include "formats/gipf/syntax.h"
#include "formats/text/keys.h"

namespace vierer::picture {
namespace {

// It may be against the rules.
gipf::Position PiecesOf(const Scan& scan) {
  const gipf::Setup setup =
      gipf::ParseSetup(scan.board + " w 0 0 standard").value();
  return {.mine = setup.pieces[gipf::kWhite],
          .theirs = setup.pieces[gipf::kBlack],
          .gipfs = setup.gipfs};
}

std::string BoardComment(const Scan& scan, const gipf::Position& pieces) {
  std::vector<scene::Stroke> strokes = gipf::BoardStrokes(pieces);
  for (scene::Stroke& stroke : strokes) {
    if (std::ranges::count(scan.doubtful, stroke.place) > 0) stroke.text = "?";
  }
  return gipf::WriteComment(strokes);
}

}  // namespace

bool HasGipfPiece(const Scan& scan) {
  return std::ranges::any_of(scan.board, absl::ascii_isupper);
}

std::string ProblemText(const Scan& scan) {
  const gipf::Position pieces = PiecesOf(scan);
  std::string text = gipf::WritePieces(pieces);
  if (scan.reserves) {
    text += gipf::WriteReserves(*scan.reserves);
  } else {
    text +=
        "// The reserves were not read. Add them: \"Reserve: White 5, Black "
        "1\"\n";
  }
  if (!scan.doubtful.empty()) {
    absl::StrAppend(
        &text, scan.is_sideways ? "// The board may be turned wrongly.\n" : "",
        "// Check these spots, correct the lists above, and delete the next "
        "line.\n",
        text::KeyLine(gipf::kDoubtful, absl::StrJoin(scan.doubtful, " ")));
  }
  return text + BoardComment(scan, pieces);
}

}  // namespace vierer::picture
