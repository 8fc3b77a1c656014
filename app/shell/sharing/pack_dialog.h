#pragma once

#include "app/ui/services.h"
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
    PackDialog(const QString& path, QList<LevelSource> unsaved, const Services& services, QWidget* parent);

    /// Returns where it was saved, once the dialog is accepted.
    const QString& path() const { return m_path; }

private:
    QLayout* makeListButtons();
    void addLevel(const LevelSource& source, bool isTicked);
    void addFiles();
    void moveCurrent(int step);
    void renumber();
    Result<LevelPack> assemble() const;
    void save();

    QString m_path;
    QList<LevelSource> m_unsaved;
    const Services& m_services;
    Extras m_extras;
    QLineEdit* m_title;
    QLineEdit* m_author;
    QLineEdit* m_description;
    QListWidget* m_levels;
    QLabel* m_error;
    QPushButton* m_save;
};

} // namespace gridcade::app
