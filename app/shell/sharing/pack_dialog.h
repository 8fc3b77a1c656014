#pragma once

#include "app/model/gathered_levels.h"
#include "app/model/pack_editor.h"
#include "app/shell/sharing/thumbnail_list.h"

#include <QDialog>
#include <list>

class QAbstractButton;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace gridcade::app {

/// Shows a PackEditor as a board of thumbnails, beside the levels that could be added to it.
class PackDialog : public QDialog {
    Q_OBJECT
public:
    /// The level that the user wants to open.
    struct Choice {
        int number = 0;
        bool isForEditing = false;
    };

    PackDialog(PackEditor& editor, OfferedLevels offered, const Services& services, WorkspaceUi& ui,
               QWidget* parent);

    /// Once the dialog is accepted, the editor's file holds the pack.
    const std::optional<Choice>& choice() const { return m_choice; }
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Offer {
        std::shared_ptr<const Level> level;
        bool isOpen = false;
    };

    QLayout* makeCredits();
    QLayout* makeBoard();
    QWidget* makeOffers();
    QLayout* makeFooter();
    void offer(std::vector<Level> levels, bool areOpen);

    void showPack();
    void showOffers();
    void enableButtons();
    void say(const QString& text, bool isTrouble = false);

    void add(GatheredLevels gathered, int place);
    void addSoon(const std::function<GatheredLevels()>& gather, int place);
    void addOffered(int place);
    void addFiles();
    void addContent(const QMimeData* content, int place);
    void takeDrop(const QDropEvent& event, int place);
    void moveSelection(int step);
    void moveSelectionTo(int place);
    void removeSelection();

    bool save(PackEditor::Name name);
    void saveAndClose(PackEditor::Name name);
    void openSelection(bool isForEditing);
    void exportSheet();

    PackEditor& m_editor;
    const Services& m_services;
    WorkspaceUi& m_ui;
    std::vector<Offer> m_offers;
    Job m_findingOwnLevels;
    /// Files and contents are read in the background, each lot in a job of its own.
    std::list<Job> m_reading;
    std::optional<Choice> m_choice;

    QLineEdit* m_title;
    QLineEdit* m_author;
    QPlainTextEdit* m_description;
    ThumbnailList* m_board;
    ThumbnailList* m_offerList;
    QLabel* m_message;
    /// Each button has a test of whether it can be pressed now.
    std::vector<std::pair<QAbstractButton*, std::function<bool()>>> m_conditions;
};

} // namespace gridcade::app
