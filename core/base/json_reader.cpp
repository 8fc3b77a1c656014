#include "core/base/json_reader.h"

#include "core/base/json_keys.h"
#include "core/base/json_scan.h"
#include "core/base/spelling.h"
#include "core/base/text.h"

#include <cmath>
#include <functional>
#include <nlohmann/json.hpp>
#include <unordered_set>

namespace gridcade {
namespace {

using Node = nlohmann::json;

/// Fills `path` with the keys and list indexes that lead to `wanted`. Returns false if it is not inside
/// `from`.
bool findPath(const Node& from, const Node* wanted, std::vector<std::string>& path)
{
    if (&from == wanted)
        return true;
    if (!from.is_structured())
        return false;
    for (auto item = from.begin(); item != from.end(); ++item) {
        const bool isInside = findPath(*item, wanted, path);
        if (isInside) {
            path.insert(path.begin(), from.is_object() ? item.key() : std::to_string(item - from.begin()));
            return true;
        }
    }
    return false;
}

std::optional<std::int64_t> wholeNumber(const Node& node)
{
    if (node.is_string())
        return parseInteger(node.get_ref<const std::string&>());
    if (node.is_number_float()) {
        const auto number = node.get<double>();
        if (number != std::floor(number) || std::abs(number) > 0x1p53)
            return std::nullopt;
        return static_cast<std::int64_t>(number);
    }
    if (!node.is_number() || (node.is_number_unsigned() && node.get<std::uint64_t>() > INT64_MAX))
        return std::nullopt;
    return node.get<std::int64_t>();
}

qint64 lineOf(std::string_view text, const Node& root, const Node* node)
{
    std::vector<std::string> path;
    if (node)
        findPath(root, node, path);
    return errorAt(text, findJsonValue(text, path), {}).line;
}

/// nlohmann's destructor allocates for each container that is not empty. That is slow, and fatal if no memory
/// is left, so the containers are emptied first.
void emptyFromTheLeaves(Node& node)
{
    if (!node.is_structured())
        return;
    for (Node& child : node)
        emptyFromTheLeaves(child);
    node.clear();
}

/// Finding a warning's line takes a pass over the text, so only so many are given one.
constexpr std::size_t mostKeyWarnings = 8;
constexpr qsizetype mostWarningsWithLine = 16;

QString describePlace(std::string_view place)
{
    return place.empty() ? Text::tr("at the top level") : Text::tr("in %1").arg(quoted(toQString(place)));
}

QString whereItBelongs(const MisplacedKey& key)
{
    QStringList rightPlaces;
    for (const std::string_view place : key.rightPlaces)
        rightPlaces << describePlace(place);
    return Text::tr("the key %1 has no effect here; it belongs %2")
        .arg(quoted(toQString(key.name)), rightPlaces.join(Text::tr(" or ")));
}

/// Finds a member of that name which nobody has asked for, in this value or at most `levels` inside it.
const Node* findUnasked(const Node& from, std::string_view key, int levels, const KeyRegister& keys)
{
    if (!from.is_object())
        return nullptr;
    for (const auto& [name, value] : from.get_ref<const Node::object_t&>()) {
        if (equalIgnoringCase(name, key) && !keys.askedOf(&from).contains(name))
            return &value;
        if (levels <= 0)
            continue;
        if (const Node* inner = findUnasked(value, key, levels - 1, keys))
            return inner;
    }
    return nullptr;
}

/// A key that an object lacks may have been put one level too deep, or outside it.
const Node* findNearby(const Node& root, const Node& object, std::string_view key, const KeyRegister& keys)
{
    if (const Node* inside = findUnasked(object, key, 1, keys))
        return inside;
    std::vector<std::string> path;
    const bool isInTree = findPath(root, &object, path);
    if (!isInTree || path.empty())
        return nullptr;
    path.pop_back();
    const Node* parent = &root;
    for (const std::string& step : path)
        parent = parent->is_object() ? &parent->at(step) : &parent->at(std::stoul(step));
    return findUnasked(*parent, key, 0, keys);
}

} // namespace

struct JsonReader::Tree { // NOLINT(bugprone-exception-escape): a null value cannot throw
    Node root;
    KeyRegister keys;
    /// Values that were asked for, but stay among the extras.
    std::unordered_set<const Node*> declined;
    std::unordered_set<std::string_view> keysWarnedOf;

    // NOLINTNEXTLINE(bugprone-exception-escape): walking a container cannot throw
    ~Tree() { emptyFromTheLeaves(root); }

    bool mayWarnOf(std::string_view key) const
    {
        return keysWarnedOf.size() < mostKeyWarnings && !keysWarnedOf.contains(key);
    }
};

JsonReader::JsonReader(std::string text) : m_text(std::move(text)), m_tree(std::make_unique<Tree>())
{
    if (const auto parsed = parseJson(m_text, m_tree->root); !parsed) {
        m_error = parsed.error();
        m_tree->root = nullptr;
    }
}

JsonReader::~JsonReader() = default;

JsonValue JsonReader::root()
{
    return {this, &m_tree->root, {}};
}

bool JsonValue::exists() const
{
    return m_node && !m_node->is_null();
}

bool JsonValue::isText() const
{
    return m_node && m_node->is_string();
}

bool JsonValue::isList() const
{
    return m_node && m_node->is_array();
}

JsonValue JsonValue::operator[](std::string_view key) const
{
    if (exists() && !m_node->is_object()) {
        expected(Text::tr("an object in { }"));
        return {m_reader, nullptr, {}};
    }
    const AskedKeys& asked = m_reader->m_tree->keys.noteAsked(exists() ? m_node : nullptr, m_name, key);
    // An absent value has its name too, so that the keys which are asked of it have a place.
    JsonValue found(m_reader, nullptr, asked.copyOf(key));
    if (!exists())
        return found;
    for (const auto& [name, value] : m_node->get_ref<const Node::object_t&>()) {
        if (!equalIgnoringCase(name, key))
            continue;
        if (found.m_node)
            found.refuse(Text::tr("the key %1 appears twice").arg(quoted(toQString(key))));
        found = {m_reader, &value, name};
    }
    return found;
}

JsonValue JsonValue::required(std::string_view key) const
{
    const JsonValue value = (*this)[key];
    if (value.exists() || hasFailed())
        return value;
    const QString missing = Text::tr("the key %1 is missing").arg(quoted(toQString(key)));
    if (exists() && !value.m_node) {
        const JsonReader::Tree& tree = *m_reader->m_tree;
        for (const auto& [name, member] : m_node->get_ref<const Node::object_t&>()) {
            if (isMisspelling(name, key) && !tree.keys.askedOf(m_node).contains(name))
                JsonValue(m_reader, &member, name)
                    .refuse(Text::tr("%1; is %2 a misspelling of it?").arg(missing, quoted(toQString(name))));
        }
        if (const Node* nearby = findNearby(tree.root, *m_node, key, tree.keys))
            refuse(Text::tr("%1; is the one in line %2 in the wrong place? It belongs %3")
                       .arg(missing)
                       .arg(lineOf(m_reader->m_text, tree.root, nearby))
                       .arg(describePlace(m_name)));
    }
    refuse(missing);
    return value;
}

std::vector<JsonValue> JsonValue::items() const
{
    std::vector<JsonValue> list;
    if (exists() && !m_node->is_array()) {
        expected(Text::tr("a list in [ ]"));
    } else if (exists()) {
        list.reserve(m_node->size());
        for (const Node& item : *m_node)
            list.push_back({m_reader, &item, m_name});
    }
    return list;
}

std::vector<std::pair<QString, JsonValue>> JsonValue::members() const
{
    std::vector<std::pair<QString, JsonValue>> list;
    if (exists() && !m_node->is_object()) {
        expected(Text::tr("an object in { }"));
    } else if (exists()) {
        for (const auto& [name, value] : m_node->get_ref<const Node::object_t&>())
            list.emplace_back(toQString(name), JsonValue(m_reader, &value, name));
    }
    return list;
}

std::string_view JsonValue::utf8() const
{
    if (isText())
        return m_node->get_ref<const std::string&>();
    if (exists())
        expected(Text::tr("text in quotes"));
    return {};
}

QString JsonValue::text() const
{
    return exists() && m_node->is_number() ? toQString(m_node->dump()) : toQString(utf8());
}

QString JsonValue::anyAsText() const
{
    return exists() && !isText() ? toQString(m_node->dump()) : text();
}

bool JsonValue::flag(bool fallback) const
{
    if (!exists())
        return fallback;
    const std::string word = isText() ? std::string(trimmed(utf8())) : m_node->dump();
    if (equalIgnoringCase(word, "true") || word == "1")
        return true;
    if (!equalIgnoringCase(word, "false") && word != "0")
        expected(Text::tr("true or false"));
    return false;
}

std::int64_t JsonValue::integer(std::int64_t least, std::int64_t most, std::int64_t fallback) const
{
    if (!exists())
        return fallback;
    if (const auto number = wholeNumber(*m_node); number && *number >= least && *number <= most)
        return *number;
    expected(Text::tr("a whole number from %1 to %2").arg(least).arg(most));
    return fallback;
}

int JsonValue::smallInteger(int least, int most, int fallback) const
{
    return static_cast<int>(integer(least, most, fallback));
}

std::optional<int> JsonValue::takeInteger(std::string_view key, int least, int most) const
{
    const JsonValue value = (*this)[key];
    if (!value.exists())
        return std::nullopt;
    if (const auto number = wholeNumber(*value.m_node); number && *number >= least && *number <= most)
        return static_cast<int>(*number);
    m_reader->m_tree->declined.insert(value.m_node);
    return std::nullopt;
}

std::pair<std::int64_t, std::int64_t> JsonValue::pair(std::int64_t least, std::int64_t most) const
{
    const auto list = items();
    if (list.size() == 2 && list[0].exists() && list[1].exists())
        return {list[0].integer(least, most, 0), list[1].integer(least, most, 0)};
    if (exists())
        expected(Text::tr("two numbers, such as [3, 5]"));
    return {};
}

std::size_t JsonValue::indexIn(std::span<const std::string_view> names) const
{
    // A name such as 1979 may have lost its quotes.
    const std::string word = m_node->is_number() ? m_node->dump() : std::string(trimmed(utf8()));
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (equalIgnoringCase(names[i], word))
            return i;
    }
    QStringList known;
    for (const std::string_view name : names)
        known << toQString(name);
    expected(Text::tr("one of %1").arg(known.join(", ")));
    return 0;
}

Extras JsonValue::extras() const
{
    if (!exists() || !m_node->is_object())
        return {};
    JsonReader::Tree& tree = *m_reader->m_tree;
    const auto warnOfKey = [&](std::string_view name, const Node* value, const QString& cause) {
        tree.keysWarnedOf.insert(name);
        JsonValue(m_reader, value, name).warn(cause);
    };
    const AskedKeys& asked = tree.keys.askedOf(m_node);
    Extras unknown;
    std::optional<std::vector<std::string_view>> absent;
    for (const auto& [name, value] : m_node->get_ref<const Node::object_t&>()) {
        const bool isKnown = asked.contains(name);
        if (!isKnown || tree.declined.contains(&value))
            unknown.emplace_back(name, value.dump());
        if (isKnown || !tree.mayWarnOf(name))
            continue;
        tree.keys.noteUnknown(m_name, name, value);
        if (!absent)
            absent = asked.absentFrom(*m_node);
        const auto meant =
            std::ranges::find_if(*absent, std::bind_front(isMisspelling, std::string_view{name}));
        if (meant != absent->end())
            warnOfKey(name, &value,
                      Text::tr("the unknown key %1 has no effect; did you mean %2?")
                          .arg(quoted(toQString(name)), quoted(toQString(*meant))));
    }
    // The root's extras are taken last, when every key of the format has been asked for.
    if (m_node == &tree.root) {
        for (const MisplacedKey& key : tree.keys.misplacedKeys()) {
            if (tree.mayWarnOf(key.name))
                warnOfKey(key.name, key.value, whereItBelongs(key));
        }
    }
    return unknown;
}

void JsonValue::warnOfMisspellings() const
{
    extras();
}

void JsonValue::warnOfUnknownKeys() const
{
    JsonReader::Tree& tree = *m_reader->m_tree;
    for (const auto& unknown : extras()) {
        const auto member = m_node->find(unknown.first);
        if (!tree.mayWarnOf(member.key()))
            continue;
        tree.keysWarnedOf.insert(member.key());
        JsonValue(m_reader, &member.value(), member.key())
            .warn(Text::tr("the unknown key %1 has no effect, and is not kept")
                      .arg(quoted(toQString(member.key()))));
    }
}

void JsonValue::expected(const QString& what) const
{
    if (hasFailed())
        return;
    QString found;
    if (m_node->is_array())
        found = Text::tr("a list");
    else if (m_node->is_object())
        found = Text::tr("an object");
    else
        found = quoted(isText() ? text() : toQString(m_node->dump()));
    const QString subject = m_name.empty() ? Text::tr("the file") : quoted(toQString(m_name));
    refuse(Text::tr("%1 must hold %2, not %3").arg(subject, what, found));
}

void JsonValue::refuse(const QString& cause) const
{
    if (!hasFailed())
        m_reader->m_error =
            Error{.cause = cause, .line = lineOf(m_reader->m_text, m_reader->m_tree->root, m_node)};
}

void JsonValue::refuseAsNewer(const QString& cause) const
{
    if (hasFailed())
        return;
    refuse(cause);
    m_reader->m_error->isFromNewerVersion = true;
}

void JsonValue::warn(const QString& cause) const
{
    // A warning about the root is about the whole file, and so has no line.
    const Node& root = m_reader->m_tree->root;
    const bool hasLine = m_node && m_node != &root && m_reader->m_warnings.size() < mostWarningsWithLine;
    const qint64 line = hasLine ? lineOf(m_reader->m_text, root, m_node) : 0;
    m_reader->m_warnings << Error{.cause = cause, .line = line}.message();
}

bool JsonValue::hasFailed() const
{
    return m_reader->m_error.has_value();
}

} // namespace gridcade
