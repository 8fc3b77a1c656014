#pragma once

#include "app/model/storage/preferences.h"
#include "core/level/pack.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace gridcade::app {

/// Picks levels, puts them in order and saves them as a pack.
class PackDialog : public QDialog {
    Q_OBJECT
public:
    /// Starts from the pack at `path`, or from nothing if that is empty. `unsaved` are the files whose
    /// levels have been changed since.
    PackDialog(const QString& path, QStringList unsaved, const Preferences& preferences, QWidget* parent);

    /// Where it was saved, once the dialog is accepted.
    const QString& path() const { return m_path; }

private:
    QLayout* makeListButtons();
    void addLevel(const QString& path, bool isTicked);
    void addFiles();
    void moveCurrent(int step);
    void renumber();
    Result<LevelPack> assemble() const;
    void save();

    QString m_path;
    QStringList m_unsaved;
    const Preferences& m_preferences;
    Extras m_extras;
    QLineEdit* m_title;
    QLineEdit* m_author;
    QLineEdit* m_description;
    QListWidget* m_levels;
    QLabel* m_trouble;
    QPushButton* m_save;
};

} // namespace gridcade::app
