#include "app/life/life_footer.h"

#include "app/life/life_commands.h"
#include "app/life/life_screen.h"
#include "app/life/population_graph.h"
#include "app/life/rule_menu.h"
#include "app/model/life/life_words.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QMenu>

namespace gridcade::app {
namespace {

struct Footer {
    Q_DECLARE_TR_FUNCTIONS(LifeFooter)
};

QWidget* commandButton(LifeScreen& screen, QAbstractButton* button, const QString& id)
{
    bindButton(*button, screen.commands(), id, button->accessibleName());
    return button;
}

/// The menu is made anew each time, so that its entries are enabled and ticked as things then stand.
QWidget* menuButton(LifeScreen& screen, QAbstractButton* button, const QStringList& ids)
{
    QObject::connect(button, &QAbstractButton::clicked, button, [&screen, button, ids] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const CommandRegistry& commands = screen.commands();
        for (const QString& id : ids) {
            if (QObject* target = commands.targetOf(commands[id]))
                menu->addAction(new CommandAction(commands, id, *target, menu));
        }
        menu->popup(button->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    });
    return button;
}

QWidget* makeColoursButton(LifeScreen& screen)
{
    return menuButton(screen, iconButton("palette", Footer::tr("Colours")), colourCommands());
}

QWidget* makeNewcomersRow(LifeScreen& screen)
{
    QPushButton* rule = textButton("rule", {});
    const auto showRule = [rule, &session = screen.session()] {
        const QString name =
            rule->fontMetrics().elidedText(ruleName(session.snapshot().rule), Qt::ElideRight, 130);
        rule->setText(plainMenuText(name.startsWith("Rule ") ? name : Footer::tr("Rule: %1").arg(name)));
    };
    QObject::connect(&screen.session(), &LifeSession::ruleChanged, rule, showRule);
    showRule();
    return strip({commandButton(screen, textButton("trophy", Footer::tr("Challenges")), "life.challenges"),
                  commandButton(screen, textButton("sparkle", Footer::tr("Showpieces")), "life.showpieces"),
                  commandButton(screen, textButton("book", Footer::tr("Field guide")), "life.fieldGuide"),
                  commandButton(screen, textButton("classic", Footer::tr("Classic")), "life.classic"),
                  nullptr, commandButton(screen, rule, "life.chooseRule"), makeColoursButton(screen)});
}

QWidget* makeViewFigures(LifeScreen& screen)
{
    QToolButton* button =
        iconButton("locate", Footer::tr("The zoom, and the middle of the view. Click to go to a cell"));
    button->setObjectName("viewFigures");
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setProperty("role", "tab");
    button->setFixedWidth(scaledToText(120));
    const auto show = [button, &canvas = screen.canvas()] {
        const Camera& camera = canvas.camera();
        const double zoom = camera.scale() / camera.pixelRatio();
        const Cell middle = camera.cellAt(camera.view().center());
        const QString scale = zoom >= 1 ? Footer::tr("%1 px a cell").arg(QLocale().toString(zoom, 'g', 3))
                                        : Footer::tr("%1 cells a px").arg(shortened(std::round(1 / zoom)));
        button->setText(scale + '\n' + Footer::tr("x %1, y %2").arg(middle.x).arg(middle.y));
    };
    QObject::connect(&screen.canvas(), &Canvas::viewChanged, button, show);
    show();
    return commandButton(screen, button, "life.goToCell");
}

QWidget* makeBuildersRow(LifeScreen& screen)
{
    QToolButton* follow = iconButton("follow", Footer::tr("Keep the whole pattern in view"));
    follow->setCheckable(true);
    QObject::connect(&screen.sandbox().follower(), &Follower::followingChanged, follow,
                     &QToolButton::setChecked);
    QWidget* row =
        strip({commandButton(screen, stepper("previous", Footer::tr("Back one generation")), "life.stepBack"),
               makePopulationGraph(screen),
               commandButton(screen, iconButton("flag", Footer::tr("Go to a generation")), "life.goTo"),
               menuButton(screen, textButton("select", Footer::tr("Selection")), selectionCommands()),
               makeViewFigures(screen), commandButton(screen, follow, "life.follow"),
               commandButton(screen, iconButton("rule", Footer::tr("Rule")), "life.chooseRule"),
               makeColoursButton(screen),
               commandButton(screen, iconButton("film", Footer::tr("Export a picture or an animation")),
                             "life.export")});
    row->layout()->setSpacing(3);
    return row;
}

} // namespace

QWidget* makeLifeFooter(LifeScreen& screen)
{
    QWidget* newcomers = makeNewcomersRow(screen);
    QWidget* builders = makeBuildersRow(screen);
    newcomers->setContentsMargins(10, 6, 10, 2);
    builders->setContentsMargins(10, 4, 0, 0);
    QWidget* footer = stack({newcomers, builders}, 0);
    QObject::connect(&screen, &LifeScreen::modeChanged, footer, [&screen, newcomers, builders] {
        newcomers->setVisible(!screen.showsTools() && !screen.session().attempt());
        builders->setVisible(screen.showsTools());
    });
    screen.takeBackFocusFrom(*footer);
    return footer;
}

} // namespace gridcade::app
