#include "app/life/object_namer.h"

#include "app/model/life/life_words.h"
#include "core/life/analysis/object_at.h"

namespace gridcade::app {

ObjectNamer::ObjectNamer(Canvas& canvas, const editor::Controller& editor,
                         std::function<const life::Snapshot&()> onBoard)
    : m_canvas(canvas), m_editor(editor), m_onBoard(std::move(onBoard)), m_tag(canvas.addItem<NameTagItem>())
{
    // A name waits for the pointer to rest, so that drawing and sweeping over the board show none.
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &ObjectNamer::nameObject);
    connect(&editor, &editor::Controller::cursorChanged, &m_delay, qOverload<>(&QTimer::start));
}

void ObjectNamer::followPattern(bool isRunning)
{
    if (m_tag->isVisible() && !isRunning)
        nameObject();
    else if (m_editor.cursor() && !m_delay.isActive())
        m_delay.start();
}

void ObjectNamer::nameObject()
{
    const auto& cell = m_editor.cursor();
    const auto object = cell && !m_editor.isBusy() ? life::objectAt(m_onBoard(), *cell) : std::nullopt;
    if (object)
        m_tag->showFor(object->bounds, capitalised(object->name), m_canvas.viewport()->font());
    else
        m_tag->hide();
}

} // namespace gridcade::app
