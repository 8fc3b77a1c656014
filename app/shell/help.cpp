#include "app/shell/help.h"

#include "app/shell/manual_browser.h"
#include "app/ui/commands/command_list.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QDialog>
#include <QSplitter>

namespace gridcade::app {
namespace {

QUrl urlOfGuide(const QString& guide)
{
    if (guide.isEmpty())
        return manualUrl("README.md");
    return manualUrl("guides/" + guide.section('#', 0, 0) + ".md#" + guide.section('#', 1));
}

QWidget* makePagePane(ManualBrowser* browser)
{
    QPushButton* back = textButton("previous", QDialog::tr("&Back"));
    QPushButton* contents = textButton("book", QDialog::tr("&Contents"));
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(contents, &QPushButton::clicked, browser, [browser] { browser->open(urlOfGuide({})); });
    for (const QPushButton* button : {back, contents})
        QObject::connect(button, &QPushButton::clicked, browser, qOverload<>(&QWidget::setFocus));
    return stack({browser, strip({back, contents, nullptr})});
}

QWidget* makeKeysPane(CommandRegistry& registry, QDialog* dialog)
{
    QPushButton* change = textButton("settings", QDialog::tr("Change the &keys…"));
    QPushButton* close = textButton("close", QDialog::tr("Close"));
    QObject::connect(change, &QPushButton::clicked, dialog, [&registry] { registry.run("app.keys"); });
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::close);
    auto* keys = new CommandList(registry);
    keys->setMinimumWidth(scaledToText(320));
    QLabel* title = plainLabel(QDialog::tr("&Your keys"), "title");
    title->setBuddy(keys);
    return stack({title, keys, strip({change, nullptr, close})});
}

ManualBrowser* makeManual(QWidget& window, CommandRegistry& registry)
{
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(QDialog::tr("Gridcade's manual"));
    dialog->resize(QSize(scaledToText(1040), scaledToText(760)).boundedTo(window.size() - QSize(24, 48)));
    auto* browser = new ManualBrowser(registry);
    auto* panes = new QSplitter;
    panes->setChildrenCollapsible(false);
    panes->setHandleWidth(10);
    panes->addWidget(makePagePane(browser));
    panes->addWidget(makeKeysPane(registry, dialog));
    panes->setSizes({dialog->width() * 3 / 5, dialog->width() * 2 / 5});
    columnOf({panes}, dialog)->setContentsMargins(10, 10, 10, 10);
    return browser;
}

} // namespace

void showHelp(QWidget& window, CommandRegistry& registry, const QString& guide)
{
    auto* browser = window.findChild<ManualBrowser*>();
    if (!browser)
        browser = makeManual(window, registry);
    QWidget* dialog = browser->window();
    std::vector<const Command*> commands = commandsInForce(registry);
    std::erase_if(commands, [&](const Command* command) { return registry.keyLabel(command->id).isEmpty(); });
    dialog->findChild<CommandList*>()->setCommands(commands);
    // The page is laid out for the size that its pane has once it is shown.
    dialog->show();
    browser->open(urlOfGuide(guide));
    browser->setFocus();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace gridcade::app
