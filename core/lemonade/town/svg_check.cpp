#include "core/lemonade/town/svg_check.h"

#include "core/lemonade/town/own_picture.h"

#include <QMultiHash>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>
#include <vector>

namespace gridcade::lemonade {
namespace {

struct SvgElement {
    QString name;
    qsizetype numbers = 0;
    std::vector<std::size_t> children;
    /// These are the ids of the elements that it uses.
    QStringList references;
};

/// The elements of an SVG, with the root first.
struct SvgTree {
    std::vector<SvgElement> elements;
    QMultiHash<QString, std::size_t> byId;
    QString styleSheet;
    bool hasDashes = false;
};

/// What is left of the limits while the drawing is walked as a renderer would walk it.
struct SvgAllowance {
    qsizetype elements = mostSvgElements;
    qsizetype numbers = mostSvgNumbers;
};

tl::unexpected<Error> failAsReachingOut(const QString& target)
{
    return fail(Text::tr("The picture refers to %1, which is outside it. It must hold all that it shows.")
                    .arg(quoted(target)));
}

tl::unexpected<Error> failAsTooDeep()
{
    return fail(Text::tr("The picture's parts refer to themselves, or are nested more than %1 deep.")
                    .arg(deepestSvgNesting));
}

qsizetype countNumbersIn(const QString& text)
{
    static const QRegularExpression number(R"(\d+\.?\d*|\.\d+)");
    qsizetype count = 0;
    for (auto found = number.globalMatch(text); found.hasNext(); found.next())
        ++count;
    return count;
}

/// Returns the ids that `url(...)` names in a value.
Result<QStringList> referencesIn(const QString& value)
{
    static const QRegularExpression url(R"(url\s*+\([\s'"]*+([^)'"]*+))",
                                        QRegularExpression::CaseInsensitiveOption);
    QStringList ids;
    for (auto found = url.globalMatch(value); found.hasNext();) {
        const QString target = found.next().captured(1);
        if (!target.startsWith('#'))
            return failAsReachingOut(target);
        ids << target.mid(1).trimmed();
    }
    return ids;
}

Result<void> readSvgStyle(const QString& style, SvgTree& tree)
{
    static const QRegularExpression dashes(R"(dasharray\s*+(?!:\s*+none))",
                                           QRegularExpression::CaseInsensitiveOption);
    // A backslash could spell any of the words that are looked for.
    if (style.contains('@') || style.contains('\\'))
        return fail(Text::tr("The picture's styles could load something from outside it."));
    tree.hasDashes = tree.hasDashes || style.contains(dashes);
    return {};
}

Result<void> readSvgAttribute(const QXmlStreamAttribute& attribute, SvgTree& tree)
{
    SvgElement& element = tree.elements.back();
    const QString name = attribute.name().toString();
    const QString value = attribute.value().toString();
    const auto ids = referencesIn(value);
    if (!ids)
        return fail(ids.error());
    element.references << *ids;
    if (name == "href" && !value.startsWith('#'))
        return failAsReachingOut(value);
    if (name == "href")
        element.references << value.mid(1).trimmed();
    else if (name == "id")
        tree.byId.insert(value.trimmed(), tree.elements.size() - 1);
    else if (name == "d" || name == "points")
        element.numbers += countNumbersIn(value);
    else if (name == "stroke-dasharray" && value != "none")
        tree.hasDashes = true;
    else if (name == "style")
        return readSvgStyle(value, tree);
    return {};
}

Result<void> readSvgElement(const QXmlStreamReader& reader, SvgTree& tree)
{
    static const QStringList active{"script", "handler", "foreignObject", "animation", "video",
                                    "audio",  "iframe",  "animate",       "set",       "font"};
    static const QStringList plainShapes{"rect", "circle", "ellipse", "line"};
    const QString name = reader.name().toString();
    if (tree.elements.empty() && name != "svg")
        return fail(Text::tr("The picture is not an SVG."));
    if (name == "image" || name == "feImage")
        return fail(Text::tr("The picture includes another picture. Save it as a PNG instead."));
    if (active.contains(name, Qt::CaseInsensitive))
        return fail(
            Text::tr("The picture has a %1 element, but may hold only a still drawing.").arg(quoted(name)));
    tree.elements.push_back({.name = name, .numbers = plainShapes.contains(name) ? 8 : 0});
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        if (auto read = readSvgAttribute(attribute, tree); !read)
            return read;
    }
    return {};
}

Result<SvgTree> readSvgTree(const QByteArray& svg)
{
    constexpr int numbersPerLetter = 20;
    SvgTree tree;
    std::vector<std::size_t> open;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isEntityReference() || (reader.isDTD() && reader.text().contains(u'[')))
            return fail(
                Text::tr("The picture uses XML entities, which could load something from outside it."));
        if (reader.isProcessingInstruction() && reader.processingInstructionTarget().contains(u"stylesheet"))
            return failAsReachingOut(reader.processingInstructionData().toString());
        if (reader.isStartElement()) {
            if (std::ssize(open) >= deepestSvgNesting)
                return failAsTooDeep();
            if (const auto read = readSvgElement(reader, tree); !read)
                return fail(read.error());
            if (!open.empty())
                tree.elements[open.back()].children.push_back(tree.elements.size() - 1);
            open.push_back(tree.elements.size() - 1);
        } else if (reader.isEndElement()) {
            open.pop_back();
        } else if (reader.isCharacters() && !open.empty()) {
            const auto isStyle = [&](std::size_t index) { return tree.elements[index].name == "style"; };
            SvgElement& element = tree.elements[open.back()];
            if (std::ranges::any_of(open, isStyle))
                tree.styleSheet += reader.text();
            else if (element.name.startsWith("text") || element.name == "tspan")
                element.numbers += numbersPerLetter * reader.text().trimmed().size();
        }
    }
    if (reader.hasError() || tree.elements.empty())
        return fail(Text::tr("The picture is damaged or cut short."));
    return tree;
}

Result<void> checkStyleSheet(SvgTree& tree)
{
    // Every rule is tried on every element.
    constexpr int mostRules = 500;
    const auto ids = referencesIn(tree.styleSheet);
    if (!ids)
        return fail(ids.error());
    // Nobody counts how often a rule applies, so it may not bring in shapes.
    const auto holdsShapes = [&](const SvgElement& element) {
        return !element.name.endsWith("Gradient") && element.name != "clipPath";
    };
    bool isIntricate = tree.styleSheet.count('{') + tree.styleSheet.count(',') > mostRules;
    for (const QString& id : QSet<QString>(ids->begin(), ids->end())) {
        for (const std::size_t index : tree.byId.values(id))
            isIntricate = isIntricate || holdsShapes(tree.elements[index]);
    }
    if (isIntricate)
        return fail(Text::tr("The picture's styles are too intricate. Save it as a PNG instead."));
    return readSvgStyle(tree.styleSheet, tree);
}

Result<void> spendOnSvgElement(const SvgTree& tree, std::size_t index, int depth, SvgAllowance& left)
{
    const SvgElement& element = tree.elements[index];
    left.elements -= 1;
    left.numbers -= element.numbers + element.references.size();
    if (depth > deepestSvgNesting)
        return failAsTooDeep();
    if (left.elements < 0)
        return fail(
            Text::tr("The picture has more than %1 parts, counting each copy. Save it as a PNG instead.")
                .arg(mostSvgElements));
    if (left.numbers < 0)
        return fail(Text::tr("The picture's outlines have too many points. Save it as a PNG instead."));
    for (const std::size_t child : element.children) {
        if (auto spent = spendOnSvgElement(tree, child, depth + 1, left); !spent)
            return spent;
    }
    for (const QString& id : element.references) {
        for (const std::size_t used : tree.byId.values(id)) {
            if (auto spent = spendOnSvgElement(tree, used, depth + 1, left); !spent)
                return spent;
        }
    }
    return {};
}

} // namespace

Result<void> checkSvg(const QByteArray& svg)
{
    // A level file holds the picture as text, and would lose any other bytes.
    if (!svg.isValidUtf8() || svg.contains('\0'))
        return fail(Text::tr("The picture's text is not in UTF-8."));
    auto tree = readSvgTree(svg);
    if (!tree)
        return fail(tree.error());
    if (auto styles = checkStyleSheet(*tree); !styles)
        return styles;
    SvgAllowance left{.numbers = tree->hasDashes ? mostDashedSvgNumbers : mostSvgNumbers};
    return spendOnSvgElement(*tree, 0, 1, left);
}

} // namespace gridcade::lemonade
