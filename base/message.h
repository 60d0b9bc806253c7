// What the program tells people about an error or the end of a game. A message
// is data, and becomes a sentence only on its way out (see base/language.h).

#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"

namespace vierer::base {

// The name of an entry in the tables under assets/messages/. Write it as a
// literal in the call of Message() or Error(): a test finds it there, and
// checks that each table has the entry and uses every argument.
struct Code {
  // NOLINTNEXTLINE(google-explicit-constructor)
  consteval Code(const char* literal) : word(literal) {
    for (const char c : word) {
      if (c != '-' && (c < 'a' || c > 'z') && (c < '0' || c > '9')) {
        WriteACodeAndPutTheSentenceInTheTables();
      }
    }
  }
  // Never defined, so that the compiler's error shows this name.
  static void WriteACodeAndPutTheSentenceInTheTables();

  absl::string_view word;
};

// A code, its arguments and its places. For example,
// Message("column-full", 4).At(Message("line", 7)) is in English
// "line 7: column 4 is full".
class Message {
 public:
  using Argument = std::variant<std::string, int64_t, Message>;

  // Says nothing. As an argument, it leaves out an optional part.
  Message() = default;

  // An argument is text, a number, or a message, which is translated too.
  template <typename... Values>
  explicit Message(Code code, const Values&... arguments) {
    Append(Tag::kCode, code.word);
    (Add(arguments), ...);
  }

  // Text that is the same in every language: a path, a flag, or a sentence
  // from code that has no entries in the tables. Its code is empty.
  static Message Verbatim(absl::string_view text);

  // The same message, with `place` in front of its other places.
  Message At(const Message& place) const;
  // The same message, without its first place if that is `place`.
  Message Without(const Message& place) const;

  bool IsEmpty() const { return bytes_.empty(); }
  absl::string_view GetCode() const;
  std::vector<Argument> Arguments() const;
  std::vector<Message> Places() const;  // The outermost first.

  // How a message travels in an absl::Status. The encoding may change.
  const std::string& Bytes() const { return bytes_; }
  static Message FromBytes(absl::string_view bytes);

  bool operator==(const Message&) const = default;

 private:
  enum class Tag : char { kPlace, kCode, kText, kNumber, kMessage };
  struct Part;

  void Add(const absl::AlphaNum& text) { Append(Tag::kText, text.Piece()); }
  void Add(const Message& message) { Append(Tag::kMessage, message.bytes_); }
  void Add(std::integral auto number) {
    Append(Tag::kNumber, absl::AlphaNum(number).Piece());
  }
  void Append(Tag tag, absl::string_view content);
  static Part TakePart(absl::string_view& bytes);

  // For each part its tag, its length and its content. One string is cheap to
  // make and to copy, and readers make many errors that nobody sees.
  std::string bytes_;
};

// "a or b or c", and "a and b and c". Both require a word.
Message OneOf(const std::vector<std::string>& words);
Message AllOf(const std::vector<std::string>& words);

}  // namespace vierer::base
