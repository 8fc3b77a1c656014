#include "app/shell/sharing/picture_dialog.h"

#include "app/shell/sharing/level_picture.h"
#include "app/shell/sharing/picture_view.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "core/base/files.h"
#include "core/level/sharing/export.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace gridcade::app {

PictureDialog::PictureDialog(Subject subject, PictureView* view, QWidget* controls,
                             const Preferences& preferences, QWidget* parent)
    : QDialog(parent), m_subject(std::move(subject)), m_view(view), m_preferences(preferences),
      m_error(wrappedLabel({}, "warning"))
{
    setWindowTitle(tr("Export a picture"));
    QPushButton* cancel = textButton("close", tr("Cancel"));
    QPushButton* copyButton = textButton("copy", tr("&Copy"));
    QPushButton* saveButton = primaryButton("save", tr("&Save…"));
    copyButton->setShortcut(QKeySequence::Copy);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(copyButton, &QPushButton::clicked, this, &PictureDialog::copy);
    connect(saveButton, &QPushButton::clicked, this, &PictureDialog::save);
    m_error->setObjectName("trouble");
    m_error->hide();

    QVBoxLayout* column = columnOf({view, wrappedLabel(m_subject.hint, "quiet"), m_error}, this);
    if (controls)
        column->insertWidget(0, controls);
    column->addLayout(rowOf({nullptr, cancel, copyButton, saveButton}));
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(10);
    saveButton->setDefault(true);
    resize(QSize(scaledToText(900), scaledToText(700)).boundedTo(parent->window()->size() - QSize(40, 40)));
    if (controls)
        view->setFocus();
    else
        saveButton->setFocus();
}

Result<QByteArray> PictureDialog::png() const
{
    return m_subject.putInside(pngOf(m_view->picture()));
}

void PictureDialog::save()
{
    const auto bytes = png();
    if (!bytes) {
        finishWith(fail(bytes.error()));
        return;
    }
    const QString path = askWhereToSave(this, {tr("Save the picture"), tr("Picture to play (*.png)"), ".png"},
                                        m_subject.near, m_subject.title, m_preferences);
    if (path.isEmpty())
        return;
    finishWith(writeFile(path, *bytes).map([&] {
        return tr("Saved as %1. %2").arg(QFileInfo(path).fileName(), warningAboutPictures());
    }));
}

void PictureDialog::copy()
{
    finishWith(png().map([](const QByteArray& bytes) {
        // Given an image, the clipboard would encode it afresh and leave out what is inside.
        auto* content = new QMimeData;
        content->setData("image/png", bytes);
        QGuiApplication::clipboard()->setMimeData(content);
        return tr("The picture is copied. %1").arg(warningAboutPictures());
    }));
}

void PictureDialog::finishWith(const Result<QString>& remark)
{
    if (!remark) {
        m_error->setText(tr("The picture was not exported: %1").arg(remark.error().message()));
        m_error->show();
        return;
    }
    m_remark = *remark;
    accept();
}

} // namespace gridcade::app
