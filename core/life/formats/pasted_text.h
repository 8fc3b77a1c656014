#pragma once

#include <string>
#include <string_view>

// These functions undo what mails, chats and forums do to a pattern.
namespace gridcade::life {

/// Takes out quoting, markup, escapes and invisible characters. A pattern's comments stay as they are.
void undoPasting(std::string& text);

/// Finds an RLE body or an apgcode that stands among other words. The result is empty if there is none. In a
/// Catagolue link a slash and the rule follow the apgcode, and are returned with it.
std::string patternInSentence(std::string_view text);

} // namespace gridcade::life
