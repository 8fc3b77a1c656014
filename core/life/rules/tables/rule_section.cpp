#include "core/life/rules/tables/rule_section.h"

namespace gridcade::life {

std::vector<std::string_view> fieldsOf(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> fields;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, at);
        fields.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(separators, end);
    }
    return fields;
}

} // namespace gridcade::life
