#include "formats/text/headings.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"

namespace vierer::text {
namespace {

constexpr absl::string_view kOtherGames =
    "connect #,# gewinnt,# in @,# in row,# in line,# in einer,# in "
    "reihe,chess,schach*,gomoku,gobang,renju,"
    "tic tac,tictac*,othello,reversi,popout,pop out,pop "
    "#,misere,misère,cylind*,zylind*,"
    "inarow,yinsh,zertz,zèrtz,dvonn,tamsk,puenct,punct,lyngk,matrx,potential*";
constexpr absl::string_view kOtherTasks =
    "captur*,take,takes,defen*,surviv*,save,saves,hold,holds,draw,draws,lose,"
    "loses,losing,loss,avoid*,prevent*,"
    "stop,stops,parr*,escap*,best move,selfmate,helpmate,"
    "schlag*,schlaeg*,erober*,fangen,fange,nimm*,nehmen,verteidig*,ueberleb*,"
    "rett*,halte*,haelt,remis,unentschieden,"
    "verlier*,verlust*,vermeid*,verhinder*,abwehr*,parier*,parade,beste "
    "zug,bester zug,besten zug";

// Any game's players may be named by a letter.
constexpr absl::string_view kMoverTopics =
    "player,opponent,mover,moved,played,began,started,gezogen,gespielt,begann,@"
    " to,@ moves,@ wins,@ plays,@ begins,@ starts,@ "
    "goes,@ is,@ has,@ can,@ must,@ on,@ next,win for,"
    "spieler,gegner,nachzieh*,@ am,@ zieht,@ gewinnt,@ beginnt,@ ist,@ hat,@ "
    "kann,@ muss,sieg fuer,gewinn fuer";

std::string Normalised(const std::string& word) {
  if (word.size() == 1 && absl::ascii_isalpha(word[0])) return "@";
  if (base::IsOneOf(word, "4 four vier")) return "4";
  const bool is_number = word.size() <= 3 && base::ParseCount(word);
  return is_number ||
                 base::IsOneOf(word,
                               "one two three five six seven eight nine ten "
                               "zwei drei fuenf sechs sieben acht neun zehn")
             ? "#"
             : word;
}

// "Black's Connect5!" gives " black connect # ".
std::string WordsOfTitle(absl::string_view title) {
  const std::string folded =
      absl::StrReplaceAll(base::Fold(title), {{"'s move", " to move"},
                                              {"’s move", " to move"},
                                              {"'s", ""},
                                              {"’s", ""},
                                              {"×", " x "},
                                              {"–", " "},
                                              {"—", " "},
                                              {"…", " "},
                                              {"„", " "},
                                              {"“", " "},
                                              {"”", " "},
                                              {"‘", " "},
                                              {"’", " "},
                                              {"«", " "},
                                              {"»", " "},
                                              {"●", " black "},
                                              {"⚫", " black "},
                                              {"🔴", " red "},
                                              {"🟡", " yellow "}});
  std::string words = " ";
  std::string word;
  for (const char byte : folded + " ") {
    const bool in_word =
        absl::ascii_isalnum(byte) || !absl::ascii_isascii(byte);
    if (!word.empty() && (!in_word || absl::ascii_isdigit(byte) !=
                                          absl::ascii_isdigit(word.back()))) {
      absl::StrAppend(&words, Normalised(std::exchange(word, "")), " ");
    }
    if (in_word) word += byte;
  }
  return words;
}

bool Mentions(const Field& title, absl::string_view topics) {
  const std::string words = WordsOfTitle(title.value);
  return std::ranges::any_of(
      base::Words(topics, ","), [&](absl::string_view topic) {
        const bool is_stem = absl::ConsumeSuffix(&topic, "*");
        return absl::StrContains(words,
                                 absl::StrCat(" ", topic, is_stem ? "" : " "));
      });
}

// The title or nearby heading that has one of the topics, or null.
const Field* FindMention(const Entry& entry, absl::string_view topics,
                         bool headings_only) {
  const Field* title = entry.Find(kTitle);
  if (title != nullptr && (entry.title_is_heading || !headings_only) &&
      Mentions(*title, topics))
    return title;
  return entry.nearby_heading && Mentions(*entry.nearby_heading, topics)
             ? &*entry.nearby_heading
             : nullptr;
}

}  // namespace

bool IsDateOrNumber(absl::string_view line) {
  if (absl::StartsWith(line, "#"))
    return base::ParseCount(line.substr(1)).has_value();
  if (line.size() > sizeof("26.08.2000")) return false;
  const std::vector<absl::string_view> parts = base::Words(line, "./-");
  const auto is_number = [](absl::string_view part) {
    return base::ParseCount(part).has_value();
  };
  return parts.size() == 3 && std::ranges::all_of(parts, is_number) &&
         (parts[0].size() == 4 || parts[2].size() == 4);
}

bool HasWord(absl::string_view line) {
  // A letter of a Latin, Greek, Cyrillic or East Asian script, by its first
  // byte. E2 and F0 begin signs and emoji.
  const auto starts_letter = [](unsigned char byte) {
    return absl::ascii_isalpha(byte) ||
           (byte >= 0xc3 && byte < 0xef && byte != 0xe2);
  };
  for (const absl::string_view word : base::Words(line, " \t-,;:/")) {
    const auto letters = std::ranges::count_if(word, starts_letter);
    const bool has_digit = std::ranges::any_of(word, absl::ascii_isdigit);
    // "No. 5" has a word, but "Ge" and "xGe66" are mistyped moves.
    if (letters >= (has_digit ? 5 : 3) ||
        (letters == 2 && !has_digit &&
         (word.back() == '.' || word.size() > 4))) {
      return true;
    }
  }
  return false;
}

absl::Status CheckTitle(const Entry& entry, const Key& key,
                        absl::string_view topics,
                        absl::Span<const absl::string_view> values) {
  if (entry.Has(key)) return absl::OkStatus();
  const Field* title = FindMention(entry, topics, /*headings_only=*/false);
  if (title == nullptr && key == kToMove)
    title = FindMention(entry, kMoverTopics, /*headings_only=*/false);
  if (title == nullptr) return absl::OkStatus();
  std::vector<std::string> lines;
  for (const absl::string_view value : values)
    lines.push_back(absl::StrCat("\"", key.english, ": ", value, "\""));
  return title->At(
      title == entry.Find(kTitle)
          ? base::Error("title-sets-nothing", title->value, base::OneOf(lines))
          : base::Error("heading-sets-nothing", title->value,
                        base::OneOf(lines), entry.line));
}

absl::Status CheckHeading(const Entry& entry, absl::string_view other_games,
                          absl::string_view other_tasks) {
  if (!entry.title_is_heading && !entry.nearby_heading) return absl::OkStatus();
  if (const Field* title =
          FindMention(entry, absl::StrCat(kOtherGames, ",", other_games),
                      /*headings_only=*/true)) {
    return title->At(base::Error("heading-of-other-game", title->value));
  }
  const Field* title =
      FindMention(entry, absl::StrCat(kOtherTasks, ",", other_tasks),
                  /*headings_only=*/true);
  if (title == nullptr || entry.Has(kGoal)) return absl::OkStatus();
  return title->At(base::Error("heading-of-other-task", title->value));
}

}  // namespace vierer::text
