#include "editor/tools/hint_writer.h"

#include "editor/command_ids.h"
#include "editor/key_caps.h"

namespace gridcade::editor {
namespace {

QString withKeyCaps(const Surface& surface, const QString& pattern, const QStringList& commandIds)
{
    QString text = pattern;
    for (const QString& id : commandIds) {
        const QString key = surface.keyLabel(id);
        if (key.isEmpty())
            return {};
        text = text.arg(asKeyCap(key));
    }
    return text;
}

} // namespace

QString withKeys(const Surface& surface, const QString& pattern, const QStringList& commandIds)
{
    return withoutKeyCaps(withKeyCaps(surface, pattern, commandIds));
}

QString joinKeyLabels(const QStringList& labels)
{
    // The last character is left out of the search, since the key itself may be a plus.
    const auto modifiersOf = [](const QString& label) {
        return label.left(label.left(label.size() - 1).lastIndexOf('+') + 1);
    };
    const QString shared = modifiersOf(labels.value(0));
    QStringList keys;
    for (const QString& label : labels) {
        if (modifiersOf(label) != shared)
            return labels.join('/');
        keys << label.mid(shared.size());
    }
    return shared + keys.join('/');
}

QString HintWriter::withKeys(const QString& pattern, const QStringList& commandIds) const
{
    return withKeyCaps(m_surface, pattern, commandIds);
}

QString HintWriter::withUseKey(const QString& pattern) const
{
    return m_useKey.isEmpty() ? QString() : pattern.arg(asKeyCap(m_useKey));
}

QString HintWriter::withAllKeys(const QString& pattern, std::span<const char* const> commandIds) const
{
    QStringList labels;
    for (const char* id : commandIds)
        labels << m_surface.keyLabel(id);
    labels.removeAll(QString());
    return labels.isEmpty() ? QString() : pattern.arg(asKeyCap(joinKeyLabels(labels)));
}

QString HintWriter::pressTwice() const
{
    return withUseKey(tr("%1 starts, and again finishes"));
}

QString HintWriter::palette() const
{
    return withKeys(tr("%1 and %2 go through the palette"), {ids::previousEntry, ids::nextEntry});
}

QStringList HintWriter::turning() const
{
    return {withKeys(tr("%1 turns"), {ids::turnRight}),
            withKeys(tr("%1 and %2 flip"), {ids::flipAcross, ids::flipDown})};
}

} // namespace gridcade::editor
