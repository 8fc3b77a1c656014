#pragma once

#include "editor/controller.h"
#include "editor/panels/picture_list.h"

class QLabel;
class QLineEdit;

namespace gridcade::editor {

/// What there is to paint with. A palette whose entries have groups gets headings and a search field.
class PalettePage : public QWidget {
    Q_OBJECT
public:
    using PictureMaker = std::function<QIcon(const PaletteEntry&)>;

    /// Without `picture`, the surface draws the entries. Any `buttons` go beside the search field.
    PalettePage(Controller& controller, PictureMaker picture, QWidget* buttons);

    void startSearch();

Q_SIGNALS:
    void picked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSearchRow(QWidget* buttons);
    void listEntries();
    void showMatches();
    void showEntry();
    void takeSelected();
    void takeMatch();
    void finishSearch();
    QString soughtText() const;
    /// Returns null for a heading.
    const PaletteEntry* entryOf(const QListWidgetItem& item) const;
    /// Returns null if nothing matches.
    QListWidgetItem* bestMatch() const;

    Controller& m_controller;
    PictureMaker m_picture;
    std::vector<PaletteEntry> m_entries;
    /// It is null for a palette without groups.
    QLineEdit* m_search = nullptr;
    PictureList* m_list;
    QLabel* m_note;
};

} // namespace gridcade::editor
