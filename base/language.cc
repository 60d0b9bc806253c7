#include "base/language.h"

#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "base/environment.h"
#include "base/printable.h"
#include "base/words.h"

absl::string_view EmbeddedEnglishMessages();
absl::string_view EmbeddedGermanMessages();

namespace vierer::base {
namespace {

using Sentences = std::map<absl::string_view, absl::string_view>;
using TwoParts = std::pair<absl::string_view, absl::string_view>;

Sentences ParseTable(absl::string_view text) {
  Sentences table;
  for (const absl::string_view line : absl::StrSplit(text, '\n')) {
    if (line.empty() || line.front() == '#') continue;
    table.insert(TwoParts(absl::StrSplit(line, absl::MaxSplits(" = ", 1))));
  }
  return table;
}

std::string ArgumentText(const Message::Argument& argument, Language language) {
  if (const auto* text = std::get_if<std::string>(&argument)) return *text;
  if (const auto* number = std::get_if<int64_t>(&argument)) {
    return absl::StrCat(*number);
  }
  return Text(std::get<Message>(argument), language);
}

// `style` is what follows the digit in a placeholder.
std::string Styled(std::string text, absl::string_view style,
                   Language language) {
  if (style == ":q") return Text(Message("quoted", Shortened(text)), language);
  if (absl::ConsumePrefix(&style, "|")) {
    const TwoParts forms = absl::StrSplit(style, '|');
    return std::string(text == "1" ? forms.first : forms.second);
  }
  if (absl::ConsumePrefix(&style, "?") && !text.empty()) {
    return absl::StrCat(style, text);
  }
  return text;
}

std::string FilledIn(absl::string_view sentence,
                     const std::vector<Message::Argument>& arguments,
                     Language language) {
  std::string text;
  for (size_t open = sentence.find('{'); open != sentence.npos;
       open = sentence.find('{')) {
    absl::StrAppend(&text, sentence.substr(0, open));
    sentence.remove_prefix(open + 1);
    const size_t close = sentence.find('}');
    if (close == sentence.npos || !absl::ascii_isdigit(sentence.front())) {
      text += '{';
      continue;
    }
    if (const size_t index = sentence.front() - '0'; index < arguments.size()) {
      text += Styled(ArgumentText(arguments[index], language),
                     sentence.substr(1, close - 1), language);
    }
    sentence.remove_prefix(close + 1);
  }
  absl::StrAppend(&text, sentence);
  return text;
}

}  // namespace

Language LanguageOfTag(absl::string_view tag) {
  return absl::EqualsIgnoreCase(tag.substr(0, tag.find_first_of("-_.@")), "de")
             ? Language::kGerman
             : Language::kEnglish;
}

Language LanguageOfLocale(absl::string_view lc_all,
                          absl::string_view lc_messages,
                          absl::string_view lang) {
  if (!lc_all.empty()) return LanguageOfTag(lc_all);
  return LanguageOfTag(lc_messages.empty() ? lang : lc_messages);
}

Language UserLanguage() {
  const std::string lang(GetEnv("LANG"));
  return LanguageOfLocale(GetEnv("LC_ALL"), GetEnv("LC_MESSAGES"),
                          lang.empty() ? SystemLanguageTag() : lang);
}

const Sentences& MessageTable(Language language) {
  // Each is parsed at its first use, and never destroyed: threads may make
  // errors while the program exits.
  if (language == Language::kGerman) {
    static const auto* german =
        new Sentences(ParseTable(EmbeddedGermanMessages()));
    return *german;
  }
  static const auto* english =
      new Sentences(ParseTable(EmbeddedEnglishMessages()));
  return *english;
}

std::string Text(const Message& message, Language language) {
  std::string text;
  for (const Message& place : message.Places()) {
    absl::StrAppend(&text, Text(place, language), ": ");
  }
  const absl::string_view code = message.GetCode();
  const std::vector<Message::Argument> arguments = message.Arguments();
  const Sentences& table = MessageTable(language);
  if (const auto entry = table.find(code); entry != table.end()) {
    return text + FilledIn(entry->second, arguments, language);
  }
  // Verbatim text, or a code of another program that uses this library.
  absl::StrAppend(&text, code);
  for (const Message::Argument& argument : arguments) {
    absl::StrAppend(&text, code.empty() ? "" : " ",
                    ArgumentText(argument, language));
  }
  return text;
}

std::string UserText(const Message& message) {
  return Printable(Text(message, UserLanguage()));
}

}  // namespace vierer::base
