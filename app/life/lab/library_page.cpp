#include "app/life/lab/library_tree.h"
#include "app/life/lab/pattern_drag.h"
#include "app/life/lab/workbench.h"
#include "app/life/life_commands.h"
#include "app/life/life_screen.h"
#include "app/life/prompt.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/widgets.h"
#include "editor/documents/cutting.h"
#include "editor/panels/stamp_page.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>

namespace gridcade::app {
namespace {

/// The one collection of all that can be drawn with.
class LibraryPage final : public LabPage {
public:
    explicit LibraryPage(LifeScreen& screen) : m_screen(screen), m_library(screen.preferences())
    {
        m_filter->setObjectName("search");
        m_filter->setAccessibleName(Lab::tr("Search the library"));
        m_filter->setPlaceholderText(Lab::tr("Name, kind or finder"));
        m_filter->setClearButtonEnabled(true);
        m_about->setObjectName("about");
        m_about->setAlignment(Qt::AlignTop);
        m_about->setFixedHeight(4 * fontMetrics().lineSpacing());
        m_about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QWidget* top = strip({m_filter, buttonFor("life.keepStamp"), buttonFor("life.addFolder")});
        QWidget* actions = strip({buttonFor("life.openPattern"), buttonFor("life.renameStamp"),
                                  buttonFor("life.deleteStamp"), buttonFor("life.forgetFolder"), nullptr});
        actions->setFixedHeight(top->sizeHint().height());
        QVBoxLayout* column = columnOf({top, m_tree, m_about, actions}, this);
        column->setStretchFactor(m_tree, 1);
        column->setContentsMargins(0, 6, 0, 0);
        setFocusProxy(m_filter);

        connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& words) {
            m_tree->search(words);
            showChoice();
        });
        connect(m_filter, &QLineEdit::returnPressed, this, &LibraryPage::place);
        connect(m_tree, &QTreeWidget::currentItemChanged, this, &LibraryPage::showChoice);
        connect(m_tree, &QTreeWidget::itemClicked, this, &LibraryPage::place);
        connect(m_tree, &QTreeWidget::itemActivated, this, &LibraryPage::place);
        auto* drag = new PatternDrag(*m_tree->viewport(), screen);
        connect(drag, &PatternDrag::patternWanted, this, &LibraryPage::place);
        connect(drag, &PatternDrag::abandoned, &m_library, &PatternLibrary::cancelLoad);
        connect(&m_library, &PatternLibrary::itemsReplaced, this, &LibraryPage::showChoice);
        connect(&m_library, &PatternLibrary::itemInspected, this, &LibraryPage::showChoice);
        connect(&m_library, &PatternLibrary::loadFailed, &screen.session(), &GameSession::fileErrorOccurred);
        connect(&document(), &editor::Document::paletteChanged, this, [this] {
            if (isVisible())
                followRule();
        });
    }

    // The tree would otherwise outlive the library, and send signals as it goes.
    ~LibraryPage() override { delete m_tree; }
    Q_DISABLE_COPY_MOVE(LibraryPage)

    bool hasReadableChoice() const { return choice() && choice()->isReadable; }
    bool hasStampChosen() const { return choice() && choice()->isStamp; }
    bool hasOwnFolderChosen() const { return !m_tree->chosenOwnFolder().isEmpty(); }

    void place()
    {
        if (const editor::PaletteEntry* brush = m_tree->chosenBrush()) {
            m_screen.editor().setEntry(*brush);
            m_screen.focusBoard();
        }
        const bool isFile = choice() && !choice()->folder.isEmpty();
        loadChoice([this, isFile](const LoadedLevel& loaded) {
            if (!loaded.warnings.isEmpty())
                Q_EMIT m_screen.session().fileErrorOccurred(loaded.warnings.join("; "));
            if (const auto cutting = m_screen.session().cuttingOf(loaded.level); cutting && isFile)
                document().prepareFor({{loaded.level.content}, cutting->shape});
            if (m_screen.sandbox().pickUp(loaded.level))
                m_screen.focusBoard();
        });
    }

    void open()
    {
        m_screen.editor().cancel();
        loadChoice([this](const LoadedLevel& loaded) { Q_EMIT m_screen.session().openingWanted(loaded); });
    }

    void addFolder()
    {
        Q_EMIT frontWanted();
        const QString folder = QFileDialog::getExistingDirectory(this, Lab::tr("Add a folder of patterns"));
        if (folder.isEmpty())
            return;
        m_filter->clear();
        m_library.addFolder(folder);
        m_tree->scrollToBottom();
    }

    void forgetFolder() { m_library.forgetFolder(m_tree->chosenOwnFolder()); }

    void keepStamp()
    {
        const auto cutting = editor::cutFrom(document(), document().selection());
        const auto path = cutting ? m_library.stamps().keep(document(), *cutting)
                                  : fail(Lab::tr("Select the part to keep first."));
        if (!path) {
            m_screen.refuse(path.error().cause);
            return;
        }
        Q_EMIT frontWanted();
        showStamp(*path);
        renameStamp();
    }

    void renameStamp()
    {
        const LibraryItem stamp = *choice();
        askForText(this, Lab::tr("Name the stamp"),
                   Lab::tr("It is under Your stamps, in every pattern. What is it called?"), stamp.name,
                   [&](const QString& name) {
                       return m_library.stamps().rename(stamp.path, name).map([this](const QString& path) {
                           showStamp(path);
                       });
                   });
        m_screen.focusBoard();
    }

    void deleteStamp()
    {
        m_screen.editor().cancel();
        m_screen.acknowledge(editor::askToDeleteStamp(QString(choice()->path), this));
        m_library.refresh();
    }

protected:
    void showEvent(QShowEvent* event) override
    {
        // Most tabs never show the library, so it is not filled before it is needed. Another tab may have
        // added to it since.
        if (event->spontaneous())
            return;
        followRule();
        m_library.refresh();
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Down && m_filter->hasFocus())
            m_tree->setFocus();
        else
            event->ignore();
    }

private:
    editor::LifeDocument& document() const { return m_screen.session().document(); }

    const LibraryItem* choice() const
    {
        const std::optional<int> index = m_tree->chosenItem();
        return index ? &m_library.items()[*index] : nullptr;
    }

    void loadChoice(const std::function<void(const LoadedLevel&)>& done)
    {
        if (const std::optional<int> index = m_tree->chosenItem())
            m_library.load(*index, done);
    }

    /// A button for what is chosen shows only while its command can act on that.
    QWidget* buttonFor(const QString& id)
    {
        const Command& command = m_screen.commands()[id];
        const QHash<QString, QString> texts{{"life.openPattern", Lab::tr("Open")},
                                            {"life.renameStamp", Lab::tr("Rename")},
                                            {"life.deleteStamp", Lab::tr("Delete")},
                                            {"life.forgetFolder", Lab::tr("Take it off the list")}};
        QAbstractButton* button = texts.contains(id)
                                      ? static_cast<QAbstractButton*>(textButton({}, texts[id]))
                                      : iconButton(command.icon, command.name());
        bindButton(*button, m_screen.commands(), id);
        if (texts.contains(id))
            m_choiceButtons.emplace_back(button, &command);
        return button;
    }

    void followRule()
    {
        m_library.setRule(document().snapshot().rule);
        std::vector<editor::PaletteEntry> brushes = document().palette();
        std::erase_if(brushes, [](const editor::PaletteEntry& entry) { return !entry.stamp.empty(); });
        QList<QIcon> pictures;
        for (const editor::PaletteEntry& brush : brushes)
            pictures << m_screen.canvas().thumbnail(brush);
        m_tree->setBrushes(std::move(brushes), pictures);
    }

    void showStamp(const QString& path)
    {
        m_filter->clear();
        m_library.refresh();
        m_tree->chooseItemAt(path);
    }

    QString aboutText() const
    {
        if (const LibraryItem* item = choice())
            return item->about;
        if (const editor::PaletteEntry* brush = m_tree->chosenBrush())
            return brush->note;
        if (m_tree->topLevelItemCount() == 0)
            return Lab::tr("No patterns found.");
        return Lab::tr("Click a pattern to take it in hand, or drag it onto the board. You see what it would "
                       "do before you put it down.");
    }

    void showChoice()
    {
        m_about->setText(aboutText());
        for (const auto& [button, command] : m_choiceButtons)
            button->setVisible(command->isEnabled(*this));
    }

    LifeScreen& m_screen;
    PatternLibrary m_library;
    QLineEdit* m_filter = new QLineEdit;
    LibraryTree* m_tree = new LibraryTree(m_library);
    QLabel* m_about = wrappedLabel({}, "caption");
    std::vector<std::pair<QWidget*, const Command*>> m_choiceButtons;
};

} // namespace

LabPage* makeLibraryPage(LifeScreen& screen)
{
    return new LibraryPage(screen);
}

void registerLibraryCommands(CommandRegistry& registry)
{
    auto page = lifeCommands<LibraryPage>(registry, LifeMenuSection::Laboratory, Lab::tr("L&ibrary"));
    page.add("life.placePattern", Lab::tr("&Place the chosen pattern"), {}, &LibraryPage::place)
        .enabledWhen(&LibraryPage::hasReadableChoice);
    page.add("life.openPattern", Lab::tr("&Open the chosen pattern by itself"), {}, &LibraryPage::open)
        .enabledWhen(&LibraryPage::hasReadableChoice);
    page.add("life.keepStamp", Lab::tr("&Keep the selection as a stamp…"), {}, &LibraryPage::keepStamp)
        .withIcon("plus");
    page.add("life.renameStamp", Lab::tr("&Rename the chosen stamp…"), {}, &LibraryPage::renameStamp)
        .enabledWhen(&LibraryPage::hasStampChosen);
    page.add("life.deleteStamp", Lab::tr("&Delete the chosen stamp…"), {}, &LibraryPage::deleteStamp)
        .enabledWhen(&LibraryPage::hasStampChosen);
    page.add("life.addFolder", Lab::tr("&Add a folder of patterns…"), {}, &LibraryPage::addFolder)
        .withIcon("open");
    page.add("life.forgetFolder", Lab::tr("&Take the chosen folder off the list"), {},
             &LibraryPage::forgetFolder)
        .enabledWhen(&LibraryPage::hasOwnFolderChosen);
}

} // namespace gridcade::app
