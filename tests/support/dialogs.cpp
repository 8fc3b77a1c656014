#include "tests/support/dialogs.h"

#include "tests/support/widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QTimer>

namespace gridcade::test {

Answer button(const QString& name)
{
    return [name](QDialog& dialog) { static_cast<QAbstractButton&>(widgetNamed(dialog, name)).click(); };
}

Answer fileName(const QString& path)
{
    return [path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    };
}

int answering(const std::vector<Answer>& answers, const std::function<void()>& act)
{
    std::size_t opened = 0;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog->property("isAnswered").toBool())
            return;
        dialog->setProperty("isAnswered", true);
        const Answer answer = opened < answers.size() ? answers[opened] : Answer(&QDialog::reject);
        ++opened;
        // Outside this timer's event, so that it can also answer a dialog that the answer opens.
        QTimer::singleShot(0, dialog, [dialog, answer] { answer(*dialog); });
    });
    timer.start(5);
    act();
    return static_cast<int>(opened);
}

} // namespace gridcade::test
