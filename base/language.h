// Makes a message into a sentence, from the table of a language. The tables
// are assets/messages/*.txt; the English one describes their format.

#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "absl/strings/string_view.h"
#include "base/message.h"

namespace vierer::base {

enum class Language : uint8_t { kEnglish, kGerman };

// German for "de", "de-CH" or "de_DE.UTF-8", and English for all else.
Language LanguageOfTag(absl::string_view tag);

// Given the environment variables of these names, the first that is not empty
// decides.
Language LanguageOfLocale(absl::string_view lc_all,
                          absl::string_view lc_messages,
                          absl::string_view lang);

// The language of this process's environment variables, or else of Windows. Use
// it only for what a person reads: JSON, files and the protocol never depend on
// it.
Language UserLanguage();

// The places and the sentence, as in "line 7: column 4 is full".
std::string Text(const Message& message,
                 Language language = Language::kEnglish);

// Text() for the terminal: in UserLanguage(), and safe to print.
std::string UserText(const Message& message);

// For each code its sentence, with placeholders.
const std::map<absl::string_view, absl::string_view>& MessageTable(
    Language language);

}  // namespace vierer::base
