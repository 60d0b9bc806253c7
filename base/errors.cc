#include "base/errors.h"

#include "absl/strings/cord.h"
#include "absl/strings/str_cat.h"
#include "base/printable.h"

namespace vierer::base {
namespace {

constexpr absl::string_view kMessagePayload = "vierer/message";

absl::Status Carrying(const Message& message, absl::Status status) {
  status.SetPayload(kMessagePayload, absl::Cord(message.Bytes()));
  return status;
}

}  // namespace

absl::Status Error(const Message& message, absl::StatusCode kind) {
  return Carrying(message, absl::Status(kind, Text(message)));
}

Message MessageOf(const absl::Status& status) {
  const auto payload = status.GetPayload(kMessagePayload);
  return payload ? Message::FromBytes(std::string(*payload))
                 : Message::Verbatim(status.message());
}

std::string Text(const absl::Status& status, Language language) {
  if (language == Language::kEnglish) return std::string(status.message());
  return Text(MessageOf(status), language);
}

std::string UserText(const absl::Status& status) {
  return Printable(Text(status, UserLanguage()));
}

absl::Status At(const Message& place, const absl::Status& status) {
  if (status.ok()) return status;
  return Carrying(MessageOf(status).At(place),
                  absl::InvalidArgumentError(
                      absl::StrCat(Text(place), ": ", status.message())));
}

absl::Status At(absl::string_view path_or_flag, const absl::Status& status) {
  return status.ok() ? status : At(Message::Verbatim(path_or_flag), status);
}

absl::Status AtLine(int64_t line, const absl::Status& status) {
  return status.ok() ? status : At(Message("line", line), status);
}

absl::Status WithoutLine(int64_t line, const absl::Status& status) {
  if (status.ok()) return status;
  return Error(MessageOf(status).Without(Message("line", line)));
}

}  // namespace vierer::base
