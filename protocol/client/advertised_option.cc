#include "protocol/client/advertised_option.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/words.h"

namespace vierer::protocol {
namespace {

std::optional<int64_t> Number(absl::string_view word) {
  int64_t number = 0;
  return absl::SimpleAtoi(word, &number) ? std::optional(number) : std::nullopt;
}

}  // namespace

std::optional<AdvertisedOption> AdvertisedOption::Read(absl::string_view line) {
  const std::vector<absl::string_view> words = base::Words(line);
  if (words.size() < 3 || words[0] != "option" || words[1] != "name") {
    return std::nullopt;
  }
  AdvertisedOption option;
  for (auto key = words.begin() + 1; key != words.end();) {
    // A name may have any word in it but "type".
    const absl::string_view next_keys =
        *key == "name" ? "type" : "default min max var";
    auto next = key + 1;
    while (next != words.end() && !base::IsOneOf(*next, next_keys)) ++next;
    const std::string value = absl::StrJoin(key + 1, next, " ");
    if (*key == "name") option.name = value;
    if (*key == "type") option.type = value;
    if (*key == "min") option.minimum = Number(value);
    if (*key == "max") option.maximum = Number(value);
    if (*key == "var") option.choices.push_back(value);
    key = next;
  }
  if (option.type == "check") option.choices = {"true", "false"};
  return option;
}

absl::StatusOr<std::string> AdvertisedOption::Accept(
    absl::string_view value) const {
  if (type == "spin") {
    const std::optional<int64_t> number = Number(value);
    if (number && *number >= minimum.value_or(*number) &&
        *number <= maximum.value_or(*number)) {
      return absl::StrCat(*number);
    }
    return base::Error("option-takes-number", name,
                       minimum ? absl::StrCat(*minimum) : "",
                       maximum ? absl::StrCat(*maximum) : "", value);
  }
  if (type != "check" && type != "combo") return std::string(value);
  for (const std::string& choice : choices) {
    if (absl::EqualsIgnoreCase(choice, value)) return choice;
  }
  return base::Error("option-takes-choice", name, absl::StrJoin(choices, ", "),
                     value);
}

}  // namespace vierer::protocol
