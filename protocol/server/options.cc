#include "protocol/server/options.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <limits>
#include <optional>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/resources.h"

namespace vierer::protocol {
namespace {

using base::Error;
using Setter = std::function<absl::Status(absl::string_view value)>;

struct Option {
  absl::string_view name;
  std::string type;  // With its default and range, as it is advertised.
  Setter set;
};

std::string SpinType(int64_t value, int64_t least, int64_t most) {
  return absl::StrCat("spin default ", value, " min ", least, " max ", most);
}

template <typename Field>
Option Spin(absl::string_view name, Field& field, int64_t least, int64_t most) {
  const auto set = [&field, least, most](absl::string_view value) {
    const std::optional<int64_t> number = ParseWhole(value);
    if (!number || *number < least || *number > most) {
      return Error("option-out-of-range", value, least, most);
    }
    field = static_cast<Field>(*number);
    return absl::OkStatus();
  };
  return {name, SpinType(field / Field{1}, least, most), set};
}

// Takes all that --seed does, though many clients cannot show so wide a range.
Option Seed(uint64_t& seed) {
  const auto set = [&seed](absl::string_view value) {
    uint64_t number = 0;
    if (!absl::SimpleAtoi(value, &number)) {
      return Error("option-out-of-range", value, 0,
                   std::numeric_limits<uint64_t>::max());
    }
    seed = number;
    return absl::OkStatus();
  };
  return {"Seed", SpinType(seed, 0, std::numeric_limits<int32_t>::max()), set};
}

// Calls `chosen` with the index of a value among `names`.
Setter OneOf(const std::vector<std::string>& names,
             const std::function<void(size_t)>& chosen) {
  return [=](absl::string_view value) {
    for (size_t i = 0; i < names.size(); ++i) {
      if (!absl::EqualsIgnoreCase(names[i], value)) continue;
      chosen(i);
      return absl::OkStatus();
    }
    return Error("unknown-value", value, absl::StrJoin(names, ", "));
  };
}

// The first name is the default.
Option Combo(absl::string_view name, const std::vector<std::string>& names,
             const std::function<void(size_t)>& chosen) {
  return {name,
          absl::StrCat("combo default ", names.front(), " var ",
                       absl::StrJoin(names, " var ")),
          OneOf(names, chosen)};
}

Option CheckBox(absl::string_view name, bool& field) {
  return {name, field ? "check default true" : "check default false",
          OneOf({"false", "true"}, [&field](size_t i) { field = i == 1; })};
}

// Each sets its field of `options`.
std::vector<Option> AllOptions(Options& options) {
  const auto clear = [&](absl::string_view /*value*/) {
    options.clear_hash = true;
    return absl::OkStatus();
  };
  const auto load = [&](absl::string_view name) {
    if (name == "<empty>") name = "";
    if (!options.allowance.files && !name.empty() &&
        name != api::Evaluation::kHandwritten) {
      return Error("files-not-allowed", api::Evaluation::kHandwritten);
    }
    VIERER_TRY_ASSIGN(options.evaluation, api::Evaluation::Open(name));
    options.clear_hash = true;
    return absl::OkStatus();
  };
  return {
      Combo("UCI_Variant", api::VariantNames(),
            [&](size_t i) { options.variant = api::VariantNames()[i]; }),
      Spin("Threads", options.threads, 1, options.allowance.threads),
      Spin("Hash", options.hash_megabytes, 1, options.allowance.hash_megabytes),
      {"Clear Hash", "button", clear},
      Spin("MultiPV", options.lines, 1, 1024),
      // It only tells a client that `go ponder` is understood.
      {"Ponder", "check default false",
       OneOf({"false", "true"}, [](size_t /*i*/) {})},
      Spin("Move Overhead", options.overhead, 0, 60'000),
      Spin("Skill Level", options.level, api::kWeakestLevel,
           api::kStrongestLevel),
      CheckBox("UCI_LimitStrength", options.limit_strength),
      Spin("UCI_Elo", options.elo, api::kMinElo, api::kMaxElo),
      Combo("Search", {"auto", "alphabeta", "mcts"},
            [&](size_t i) { options.method = static_cast<api::Method>(i); }),
      CheckBox("OwnBook", options.book),
      Seed(options.seed),
      Combo("Notation", {"compact", "contest"},
            [&](size_t i) { options.notation = static_cast<Notation>(i); }),
      {"EvalFile", "string default <empty>", load},
      CheckBox("Details", options.details),
      Combo(
          "Language", {"en", "de"},
          [&](size_t i) { options.language = static_cast<base::Language>(i); }),
  };
}

}  // namespace

Options Options::Within(const Allowance& allowance) {
  Options options;
  options.allowance = allowance;
  options.allowance.hash_megabytes =
      std::min(allowance.hash_megabytes, base::MaxTableMegabytes());
  options.hash_megabytes =
      std::min(options.hash_megabytes, options.allowance.hash_megabytes);
  return options;
}

std::vector<std::string> OptionLines(const Allowance& allowance) {
  Options defaults = Options::Within(allowance);
  std::vector<std::string> lines;
  for (const Option& option : AllOptions(defaults)) {
    lines.push_back(
        absl::StrCat("option name ", option.name, " type ", option.type));
  }
  return lines;
}

absl::Status SetOption(Words words, Options& options, Skipped& skipped) {
  std::ranges::copy(TakeUntil("name", words), std::back_inserter(skipped));
  if (words.empty()) return Error("bad-setoption");
  const std::string name = absl::StrJoin(TakeUntil("value", words), " ");
  std::vector<absl::string_view> names;
  for (const Option& option : AllOptions(options)) {
    if (absl::EqualsIgnoreCase(option.name, name)) {
      return base::At(option.name, option.set(AsWritten(words)));
    }
    names.push_back(option.name);
  }
  return Error("unknown-option", name, absl::StrJoin(names, ", "));
}

std::string Spell(const api::Move& move, Notation notation) {
  return notation == Notation::kCompact ? move.compact : move.name;
}

std::string Spell(const std::vector<api::Move>& moves, Notation notation) {
  return absl::StrJoin(moves, " ",
                       [&](std::string* text, const api::Move& move) {
                         text->append(Spell(move, notation));
                       });
}

}  // namespace vierer::protocol
