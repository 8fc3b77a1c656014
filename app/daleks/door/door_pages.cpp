#include "app/daleks/door/door_pages.h"

#include "app/model/storage/rule_codes.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace gridcade::app {
namespace {

class DoorPicture final : public QWidget {
public:
    explicit DoorPicture(QString name) : m_name(std::move(name))
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(120, 80);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        // The picture covers the widget, and loses a little at two edges.
        const QSize covering = QSize(240, 150).scaled(size(), Qt::KeepAspectRatioByExpanding);
        if (const int wanted = qRound(covering.width() * devicePixelRatioF()); m_art.width() != wanted)
            m_art = renderArt("daleks/doors/" + m_name, wanted);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath frame;
        frame.addRoundedRect(rect(), 8, 8);
        painter.setClipPath(frame);
        painter.drawPixmap(
            QRect(QPoint(width() - covering.width(), height() - covering.height()) / 2, covering), m_art);
    }

private:
    QString m_name;
    QPixmap m_art;
};

} // namespace

QWidget* makeDoorPicture(const QString& name)
{
    return new DoorPicture(name);
}

QWidget* framedDoorPage(DaleksScreen& screen, const QString& title, const QString& line, QWidget* contents,
                        QWidget* buttons)
{
    QPushButton* back = textButton(
        "previous", buttonTextWithKey(screen.commands(), Scrapyard::tr("Back"), "daleks.door.back"));
    bindButton(*back, screen.commands(), "daleks.door.back");
    QWidget* heading = stack({plainLabel(title, "logo"), wrappedLabel(line, "quiet")}, 0);
    heading->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QWidget* column = stack({heading, contents, strip({back, nullptr, buttons})}, 12);
    static_cast<QVBoxLayout*>(column->layout())->setStretch(1, 1);
    column->setMaximumSize(scaledToText(1150), scaledToText(760));
    auto* page = new QWidget;
    rowOf({column}, page)->setContentsMargins(20, 6, 20, 8);
    return page;
}

std::optional<daleks::Game> unfinishedRun(const DaleksSession& session, const daleks::RuleSet& rules)
{
    if (session.isRunUnder(rules))
        return holdsProgress(*session.game()) ? std::optional(*session.game()) : std::nullopt;
    for (const daleks::Game& run : session.otherRuns()) {
        if (fileNameOf(*run.ruleSet()) == fileNameOf(rules))
            return run;
    }
    return std::nullopt;
}

void enterRun(DaleksScreen& screen, const daleks::RuleSet& rules)
{
    DaleksSession& session = screen.session();
    screen.closeDoor();
    if (!session.isRunUnder(rules)) {
        session.resumeRun(rules);
        Q_EMIT session.leftBehind();
    } else if (session.game()->isOver()) {
        session.restart();
    }
}

} // namespace gridcade::app
