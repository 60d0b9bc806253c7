#include "base/message.h"

#include <cstddef>

#include "absl/strings/numbers.h"
#include "absl/strings/strip.h"
#include "base/file_header.h"

namespace vierer::base {

struct Message::Part {
  Tag tag;
  absl::string_view content;
};

void Message::Append(Tag tag, absl::string_view content) {
  AppendNumber(tag, bytes_);
  AppendNumber<uint32_t>(content.size(), bytes_);
  bytes_.append(content.data(), content.size());
}

Message::Part Message::TakePart(absl::string_view& bytes) {
  const auto tag = TakeNumber<Tag>(bytes);
  const auto length = TakeNumber<uint32_t>(bytes);
  const absl::string_view content = bytes.substr(0, length);
  bytes.remove_prefix(content.size());
  return {tag, content};
}

Message Message::Verbatim(absl::string_view text) {
  Message message;
  if (!text.empty()) message.Append(Tag::kText, text);
  return message;
}

Message Message::FromBytes(absl::string_view bytes) {
  Message message;
  message.bytes_ = std::string(bytes);
  return message;
}

Message Message::At(const Message& place) const {
  Message placed;
  placed.Append(Tag::kPlace, place.bytes_);
  placed.bytes_ += bytes_;
  return placed;
}

Message Message::Without(const Message& place) const {
  return FromBytes(absl::StripPrefix(bytes_, Message().At(place).bytes_));
}

absl::string_view Message::GetCode() const {
  for (absl::string_view rest = bytes_; !rest.empty();) {
    const auto [tag, content] = TakePart(rest);
    if (tag == Tag::kCode) return content;
  }
  return "";
}

std::vector<Message::Argument> Message::Arguments() const {
  std::vector<Argument> arguments;
  for (absl::string_view rest = bytes_; !rest.empty();) {
    const auto [tag, content] = TakePart(rest);
    if (tag == Tag::kPlace || tag == Tag::kCode) continue;
    int64_t number = 0;
    if (tag == Tag::kMessage) {
      arguments.emplace_back(FromBytes(content));
    } else if (tag == Tag::kNumber && absl::SimpleAtoi(content, &number)) {
      arguments.emplace_back(number);
    } else {
      arguments.emplace_back(std::string(content));
    }
  }
  return arguments;
}

std::vector<Message> Message::Places() const {
  std::vector<Message> places;
  for (absl::string_view rest = bytes_; !rest.empty();) {
    const auto [tag, content] = TakePart(rest);
    if (tag == Tag::kPlace) places.push_back(FromBytes(content));
  }
  return places;
}

Message OneOf(const std::vector<std::string>& words) {
  Message list = Message::Verbatim(words.front());
  for (size_t i = 1; i < words.size(); ++i)
    list = Message("or", list, words[i]);
  return list;
}

Message AllOf(const std::vector<std::string>& words) {
  Message list = Message::Verbatim(words.front());
  for (size_t i = 1; i < words.size(); ++i)
    list = Message("and", list, words[i]);
  return list;
}

}  // namespace vierer::base
