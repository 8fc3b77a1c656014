#include "app/shell/help.h"

#include "app/ui/commands/command_list.h"
#include "app/ui/widgets.h"

#include <QDialog>
#include <QFile>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTextFrame>
#include <QTextTable>

namespace gridcade::app {
namespace {

/// Markdown's own tables are cramped and heavily ruled.
void loosenTables(const QTextBrowser& browser)
{
    for (QTextFrame* frame : browser.document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setBorder(0);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

QTextBrowser* makeManual(QWidget& window, CommandRegistry& registry)
{
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(QDialog::tr("Gridcade's manual"));
    dialog->resize(QSize(760, 720).boundedTo(window.size() - QSize(40, 60)));
    auto* browser = new QTextBrowser;
    browser->setObjectName("manual");
    browser->setFrameShape(QFrame::NoFrame);
    browser->setOpenLinks(false);
    browser->document()->setDocumentMargin(16);
    QPushButton* back = textButton("previous", QDialog::tr("Back"));
    QPushButton* close = textButton("close", QDialog::tr("Close"));
    back->setEnabled(false);
    QPushButton* change = textButton("settings", QDialog::tr("Change the keys…"));
    QTabWidget* pages = tabsOf({{QDialog::tr("&Rules"), stack({browser})},
                                {QDialog::tr("Your &keys"), stack({new CommandList(registry)})}});
    columnOf({pages, strip({back, change, nullptr, close})}, dialog)->setContentsMargins(8, 8, 8, 8);
    QObject::connect(change, &QPushButton::clicked, dialog, [&registry] { registry.run("app.keys"); });

    QObject::connect(browser, &QTextBrowser::anchorClicked, browser, [browser](const QUrl& link) {
        if (const QUrl page = browser->source().resolved(link).adjusted(QUrl::RemoveFragment);
            QFile::exists(':' + page.path()))
            browser->setSource(page);
    });
    QObject::connect(browser, &QTextBrowser::sourceChanged, browser, [browser] { loosenTables(*browser); });
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::close);
    return browser;
}

} // namespace

void showHelp(QWidget& window, CommandRegistry& registry, const QString& page)
{
    auto* browser = window.findChild<QTextBrowser*>("manual");
    if (!browser)
        browser = makeManual(window, registry);
    browser->setSource(QUrl("qrc:/docs/" + page + ".md"));
    std::vector<const Command*> commands = commandsInForce(registry);
    std::erase_if(commands, [&](const Command* command) { return registry.keyLabel(command->id).isEmpty(); });
    browser->window()->findChild<CommandList*>()->setCommands(commands);
    browser->window()->show();
    browser->window()->raise();
    browser->window()->activateWindow();
}

} // namespace gridcade::app
