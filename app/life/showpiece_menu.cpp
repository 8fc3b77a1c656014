#include "app/life/showpiece_menu.h"

#include "app/life/life_screen.h"
#include "app/model/storage/campaign.h"
#include "app/ui/widgets.h"

#include <QMenu>

namespace gridcade::app {

void showShowpieceMenu(LifeScreen& screen)
{
    const Canvas& canvas = screen.canvas();
    auto* menu = new QMenu(&screen.canvas());
    menu->setObjectName("showpieces");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    const QStringList paths = shippedLevels(GameId::Life).sliced(std::ssize(campaignOf(GameId::Life)));
    QList<std::pair<QString, Level>> showpieces;
    for (const QString& path : paths) {
        const Level level = loadLevel(path).value().level;
        if (life::readViewerScript(level.credits.description).startsRunning)
            showpieces.emplace_back(path, level);
    }
    // One showpiece gives way to the next, or a dozen tabs would pile up.
    LifeSession& session = screen.session();
    const bool isShowpiece = std::ranges::count(showpieces, session.document().levelAsEdited(),
                                                &std::pair<QString, Level>::second) > 0;
    for (const auto& [path, level] : showpieces) {
        QAction* action = menu->addAction(plainMenuText(level.credits.title));
        action->setToolTip(plainToolTip(descriptionOf(level)));
        QObject::connect(action, &QAction::triggered, &session,
                         [&session, isShowpiece, source = LevelSource::shipped(path)] {
                             if (isShowpiece)
                                 Q_EMIT session.replacementWanted(source);
                             else
                                 Q_EMIT session.sourceWanted(source);
                         });
    }
    menu->popup(canvas.mapToGlobal(QPoint(130, canvas.height() - menu->sizeHint().height())));
}

} // namespace gridcade::app
