#include "core/base/json_scan.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>
#include <unordered_set>

namespace gridcade {
namespace {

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

class Scanner final : public nlohmann::json::json_sax_t {
public:
    Scanner(std::string_view text, const std::vector<std::string>* wanted) : m_text(text), m_wanted(wanted) {}

    /// Stops at the first fault or at the wanted value.
    void run()
    {
        m_position = m_text.data();
        const char* end = m_text.data() + m_text.size();
        nlohmann::json::sax_parse(SharedCursor{&m_position}, SharedCursor{&end}, this,
                                  nlohmann::json::input_format_t::json, true, true);
    }

    const QString& fault() const { return m_fault; }

    /// The last character of the token just read.
    std::size_t offset() const
    {
        auto end = static_cast<std::size_t>(m_position - m_text.data());
        while (end > 1 && isBlank(m_text[end - 1]))
            --end;
        return end == 0 ? 0 : end - 1;
    }

    bool null() override { return value(); }
    bool boolean(bool) override { return value(); }
    bool number_integer(number_integer_t) override { return value(); }
    bool number_unsigned(number_unsigned_t) override { return value(); }
    bool number_float(number_float_t, const string_t&) override { return value(); }
    bool string(string_t&) override { return value(); }
    bool binary(binary_t&) override { return value(); }
    bool start_object(std::size_t) override { return open(false); }
    bool start_array(std::size_t) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        m_open.back().key = name;
        if (!m_open.back().keys.insert(name).second)
            m_fault = Text::tr("the key %1 appears twice").arg(quoted(toQString(name)));
        return m_fault.isEmpty();
    }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) override
    {
        // The library's text reads "... while parsing X - CAUSE; last read: '...'".
        const QString full = QString::fromUtf8(error.what());
        const QString cause = full.contains(" - ") ? full.section(" - ", 1) : full.section("] ", 1);
        m_fault = Text::tr("not valid JSON: %1").arg(cause.section("; last read", 0, 0).left(120));
        return false;
    }

private:
    struct Container {
        bool isList = false;
        std::size_t count = 0;
        std::string key;
        std::unordered_set<std::string> keys;
    };

    bool value()
    {
        if (!m_open.empty())
            ++m_open.back().count;
        const auto matches = [](const Container& container, const std::string& step) {
            return step == (container.isList ? std::to_string(container.count - 1) : container.key);
        };
        return !m_wanted || !std::ranges::equal(m_open, *m_wanted, matches);
    }

    bool open(bool isList)
    {
        if (!value())
            return false;
        m_open.push_back({.isList = isList});
        if (m_open.size() > deepestJson)
            m_fault = Text::tr("the JSON is nested deeper than the limit of %1").arg(deepestJson);
        return m_fault.isEmpty();
    }

    bool close()
    {
        m_open.pop_back();
        return true;
    }

    std::string_view m_text;
    const std::vector<std::string>* m_wanted;
    const char* m_position = nullptr;
    std::vector<Container> m_open;
    QString m_fault;
};

} // namespace

Result<void> checkJson(std::string_view text)
{
    Scanner scanner(text, nullptr);
    scanner.run();
    if (!scanner.fault().isEmpty())
        return fail(errorAt(text, scanner.offset(), scanner.fault()));
    return {};
}

std::size_t findJsonValue(std::string_view text, const std::vector<std::string>& path)
{
    Scanner scanner(text, &path);
    scanner.run();
    return scanner.offset();
}

} // namespace gridcade
