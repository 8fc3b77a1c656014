#include "core/base/json_scan.h"

#include "core/base/json_syntax.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace gridcade {
namespace {

using Node = nlohmann::json;

constexpr std::size_t deepestJson = 64;
/// This is above the longest list that any of our formats needs, which is a layer of a Tiled map.
constexpr std::size_t longestList = 10'000'000;

/// Returns where the string or comment that starts at `at` ends. If it never does, the result is past the end
/// of the text.
std::size_t endOfStringOrComment(std::string_view text, std::size_t at)
{
    if (text[at] == '"') {
        for (++at; at < text.size() && text[at] != '"'; ++at) {
            if (text[at] == '\\')
                ++at;
        }
        return at;
    }
    if (text.substr(at).starts_with("/*"))
        return std::min(text.find("*/", at + 2), text.size()) + 1;
    while (at < text.size() && text[at] != '\n' && text[at] != '\r' && text[at] != '\0')
        ++at;
    return at;
}

/// Finds a broken limit before the tree is built. It is many times faster than parsing, and allocates
/// nothing.
Result<void> checkLimits(std::string_view text)
{
    std::array<std::size_t, deepestJson + 1> commas{};
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        switch (text[at]) {
        case '"':
        case '/': at = endOfStringOrComment(text, at); break;
        case '[':
        case '{':
            ++depth;
            if (depth > deepestJson)
                return fail(errorAt(
                    text, at, Text::tr("the JSON is nested deeper than the limit of %1").arg(deepestJson)));
            commas[depth] = 0;
            break;
        case ']':
        case '}': depth -= depth > 0 ? 1 : 0; break;
        case ',':
            ++commas[depth];
            if (commas[depth] == longestList)
                return fail(errorAt(
                    text, at, Text::tr("a list or an object passes the limit of %1 items").arg(longestList)));
            break;
        default: break;
        }
    }
    return {};
}

/// Lets the scanner see how far the parser has read.
struct SharedCursor {
    // NOLINTBEGIN(readability-identifier-naming): the standard's names
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char** position;

    reference operator*() const { return **position; }
    SharedCursor& operator++()
    {
        ++*position;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *position == *other.position; }
};

/// Passes each value to take(); a list or an object comes empty, and end_array or end_object follows it.
class Scanner : public Node::json_sax_t {
public:
    explicit Scanner(std::string_view text) : m_text(text) {}

    /// Stops at the first fault, or when a step returns false.
    void run()
    {
        m_position = m_text.data();
        const char* end = m_text.data() + m_text.size();
        Node::sax_parse(SharedCursor{&m_position}, SharedCursor{&end}, this, Node::input_format_t::json, true,
                        true);
    }

    bool hasBadSyntax() const { return m_hasBadSyntax; }
    const QString& fault() const { return m_fault; }

    /// Returns the offset of the last character of the token just read.
    std::size_t offset() const
    {
        auto end = static_cast<std::size_t>(m_position - m_text.data());
        while (end > 1 && isBlank(m_text[end - 1]))
            --end;
        return end == 0 ? 0 : end - 1;
    }

    bool null() final { return take(nullptr); }
    bool boolean(bool flag) final { return take(flag); }
    bool number_integer(number_integer_t number) final { return take(number); }
    bool number_unsigned(number_unsigned_t number) final { return take(number); }
    bool number_float(number_float_t number, const string_t&) final { return take(number); }
    bool string(string_t& text) final { return take(text); }
    bool binary(binary_t&) final { return take(nullptr); }
    bool start_object(std::size_t) final { return take(Node::value_t::object); }
    bool start_array(std::size_t) final { return take(Node::value_t::array); }
    bool end_array() final { return end_object(); }

    bool parse_error(std::size_t, const std::string&, const Node::exception&) final
    {
        m_hasBadSyntax = true;
        return false;
    }

protected:
    virtual bool take(Node&& value) = 0;

    bool refuse(const QString& cause)
    {
        m_fault = cause;
        return false;
    }

private:
    std::string_view m_text;
    const char* m_position = nullptr;
    bool m_hasBadSyntax = false;
    QString m_fault;
};

class TreeBuilder final : public Scanner {
public:
    TreeBuilder(std::string_view text, Node& root) : Scanner(text), m_next(&root) {}

    bool key(string_t& name) override
    {
        const auto [member, isNew] = m_open.back()->get_ref<Node::object_t&>().try_emplace(name);
        m_next = &member->second;
        if (!isNew)
            return refuse(Text::tr("the key %1 appears twice").arg(quoted(toQString(name))));
        return true;
    }

    bool end_object() override
    {
        m_open.pop_back();
        return true;
    }

private:
    bool take(Node&& value) override
    {
        if (!m_open.empty() && m_open.back()->is_array())
            m_next = &m_open.back()->get_ref<Node::array_t&>().emplace_back();
        m_next->swap(value);
        if (m_next->is_structured())
            m_open.push_back(m_next);
        return true;
    }

    Node* m_next;
    std::vector<Node*> m_open;
};

class ValueFinder final : public Scanner {
public:
    ValueFinder(std::string_view text, const std::vector<std::string>& path) : Scanner(text), m_wanted(path)
    {
    }

    bool key(string_t& name) override
    {
        m_open.back().key = name;
        return true;
    }

    bool end_object() override
    {
        m_open.pop_back();
        return true;
    }

private:
    struct Container {
        bool isList = false;
        std::size_t count = 0;
        std::string key;
    };

    bool take(Node&& value) override
    {
        if (!m_open.empty())
            ++m_open.back().count;
        const auto matches = [](const Container& container, const std::string& step) {
            return step == (container.isList ? std::to_string(container.count - 1) : container.key);
        };
        if (std::ranges::equal(m_open, m_wanted, matches))
            return false;
        if (value.is_structured())
            m_open.push_back({.isList = value.is_array()});
        return true;
    }

    const std::vector<std::string>& m_wanted;
    std::vector<Container> m_open;
};

} // namespace

Result<void> parseJson(std::string_view text, nlohmann::json& root)
{
    if (auto within = checkLimits(text); !within)
        return within;
    TreeBuilder builder(text, root);
    builder.run();
    if (builder.hasBadSyntax()) {
        // The checker looks at everything but the encoding, which only stored files can have wrong.
        Error error = findSyntaxFault(text).value_or(
            errorAt(text, builder.offset(), Text::tr("a character here is damaged")));
        error.cause = Text::tr("not valid JSON: %1").arg(error.cause);
        return fail(error);
    }
    if (!builder.fault().isEmpty())
        return fail(errorAt(text, builder.offset(), builder.fault()));
    return {};
}

std::size_t findJsonValue(std::string_view text, const std::vector<std::string>& path)
{
    ValueFinder finder(text, path);
    finder.run();
    return finder.offset();
}

} // namespace gridcade
