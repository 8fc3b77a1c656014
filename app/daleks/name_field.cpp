#include "app/daleks/name_field.h"

#include "app/daleks/daleks_screen.h"
#include "app/daleks/words.h"
#include "app/ui/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

namespace gridcade::app {
namespace {

class NameField : public QLineEdit {
protected:
    /// Enter only signs the score, so it must not reach the card, where it would start the next game.
    void keyPressEvent(QKeyEvent* event) override
    {
        QLineEdit::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            event->accept();
    }
};

} // namespace

QWidget* makeNameField(DaleksScreen& screen)
{
    auto* field = new NameField;
    field->setMaxLength(40);
    field->setAccessibleName(Scrapyard::tr("Your name"));
    field->setText(playerNameIn(screen.preferences()));
    QObject::connect(field, &QLineEdit::returnPressed, &screen, [&screen] { screen.canvas().setFocus(); });
    QObject::connect(field, &QLineEdit::editingFinished, &screen, [field, &screen] {
        if (EndlessRun* run = screen.session().run())
            run->setPlayerName(field->text());
    });
    // Until a name has been given, the field takes the focus. It waits for moves that were already on their
    // way, which must not be typed into it.
    if (screen.preferences()[preference::playerName].isEmpty()) {
        QTimer::singleShot(450, field, [field] {
            if (field->isVisible() && !field->hasFocus()) {
                field->setFocus();
                field->selectAll();
            }
        });
    }
    return strip({plainLabel(field->accessibleName()), field});
}

} // namespace gridcade::app
