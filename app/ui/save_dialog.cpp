#include "app/ui/save_dialog.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace gridcade::app {
namespace {

struct SaveDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveDialog)
};

bool hasEndingOf(const QString& path, const FileType& type)
{
    static const QRegularExpression pattern(R"(\*(\.[\w.]+))");
    for (const QRegularExpressionMatch& match : pattern.globalMatch(type.filter)) {
        if (path.endsWith(match.captured(1), Qt::CaseInsensitive))
            return true;
    }
    return false;
}

QString withSuffix(const QString& typed, const QList<FileType>& types, const QString& chosenFilter)
{
    if (std::ranges::any_of(types, [&](const FileType& type) { return hasEndingOf(typed, type); }))
        return typed;
    // GTK's dialog can report no filter at all.
    const auto chosen = std::ranges::find(types, chosenFilter, &FileType::filter);
    const QString suffix = chosen == types.end() ? types.first().suffix : chosen->suffix;
    // "mine.town" lacks only the last part of ".town.json".
    const qsizetype lastDot = suffix.lastIndexOf('.');
    return typed + (typed.endsWith(suffix.left(lastDot), Qt::CaseInsensitive) ? suffix.mid(lastDot) : suffix);
}

/// Returns Accept for another name, Destructive to replace the file, and Reject to save nothing.
QMessageBox::ButtonRole askAboutTakenName(QWidget* parent, const QFileInfo& file)
{
    QMessageBox box(QMessageBox::NoIcon, SaveDialog::tr("That name is taken"), {}, QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(box.addButton(SaveDialog::tr("Choose &another name…"), QMessageBox::AcceptRole));
    if (file.isFile()) {
        box.setText(
            SaveDialog::tr("“%1” already exists. Replacing it loses what is in it.").arg(file.fileName()));
        box.addButton(SaveDialog::tr("&Replace"), QMessageBox::DestructiveRole);
    } else {
        box.setText(
            SaveDialog::tr("“%1” is not an ordinary file, so it cannot be replaced.").arg(file.fileName()));
    }
    box.exec();
    return box.buttonRole(box.clickedButton());
}

} // namespace

QString askForNameToSave(QWidget* parent, const QString& caption, const QList<FileType>& types,
                         const QString& suggestedPath)
{
    QStringList filters;
    for (const FileType& type : types)
        filters << type.filter;
    QFileInfo file(suggestedPath);
    while (true) {
        // The dialog gets no default suffix. Under GTK, Qt would add it after the name had been confirmed.
        QFileDialog dialog(parent, caption, file.path());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setNameFilters(filters);
        dialog.selectFile(file.fileName());
        if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
            return {};
        const QString typed = dialog.selectedFiles().first();
        file = QFileInfo(withSuffix(typed, types, dialog.selectedNameFilter()));

        // The dialog has asked already about replacing a file under the very name that was typed.
        if (!file.exists() || (file.isFile() && file.filePath() == typed))
            return file.filePath();
        const QMessageBox::ButtonRole answer = askAboutTakenName(parent, file);
        if (answer == QMessageBox::DestructiveRole)
            return file.filePath();
        if (answer != QMessageBox::AcceptRole)
            return {};
    }
}

} // namespace gridcade::app
