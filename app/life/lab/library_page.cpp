#include "app/life/lab/laboratory.h"
#include "app/life/lab/pattern_drag.h"
#include "app/life/life_commands.h"
#include "app/life/life_screen.h"
#include "app/model/life/pattern_library.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace gridcade::app {
namespace {

class LibraryPage final : public LabPage {
public:
    explicit LibraryPage(LifeScreen& screen) : m_screen(screen), m_library(screen.preferences())
    {
        m_collections->setAccessibleName(Lab::tr("Collection"));
        m_collections->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_collections->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_collections->setFocusPolicy(Qt::TabFocus);
        QToolButton* add = iconButton("plus", Lab::tr("Add a folder of patterns"));
        m_filter->setObjectName("search");
        m_filter->setAccessibleName(Lab::tr("Search the library"));
        m_filter->setPlaceholderText(Lab::tr("Name, kind or finder"));
        m_filter->setClearButtonEnabled(true);
        m_about->setObjectName("about");
        m_about->setAlignment(Qt::AlignTop);
        m_about->setFixedHeight(4 * fontMetrics().lineSpacing());
        m_about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QVBoxLayout* column = columnOf(
            {strip({m_collections, add, m_forget}), m_filter, m_list, m_about, strip({m_place, m_open})},
            this);
        column->setStretchFactor(m_list, 1);
        column->setContentsMargins(0, 6, 0, 0);
        setFocusProxy(m_filter);

        bindButton(*add, screen.commands(), "life.addFolder");
        bindButton(*m_forget, screen.commands(), "life.forgetFolder");
        bindButton(*m_place, screen.commands(), "life.placePattern");
        bindButton(*m_open, screen.commands(), "life.openPattern");
        connect(m_collections, &QComboBox::activated, this,
                [this] { m_library.choose(m_collections->currentData().toString()); });
        connect(m_filter, &QLineEdit::textChanged, this, &LibraryPage::applyFilter);
        connect(m_filter, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
        connect(m_list, &QListWidget::currentRowChanged, this, &LibraryPage::showChoice);
        connect(m_list, &QListWidget::itemActivated, this, &LibraryPage::open);
        connect(m_list, &QListWidget::clicked, &screen, &LifeScreen::focusBoard);

        auto* drag = new PatternDrag(*m_list->viewport(), screen);
        connect(drag, &PatternDrag::patternWanted, this, &LibraryPage::place);
        connect(drag, &PatternDrag::abandoned, &m_library, &PatternLibrary::cancelLoad);

        connect(&m_library, &PatternLibrary::collectionChosen, this, &LibraryPage::showCollections);
        connect(&m_library, &PatternLibrary::itemsReplaced, this, &LibraryPage::showItems);
        connect(&m_library, &PatternLibrary::itemInspected, this,
                [this](int row, const life::Snapshot* pattern) {
                    showItem(row, pattern);
                    if (!m_list->item(row)->isHidden())
                        showChoice();
                });
        connect(&m_library, &PatternLibrary::loadFailed, &screen.session(), &GameSession::fileErrorOccurred);
    }

    void addFolder()
    {
        Q_EMIT frontWanted();
        const QString folder = QFileDialog::getExistingDirectory(this, Lab::tr("Add a folder of patterns"));
        if (!folder.isEmpty())
            m_library.addFolder(folder);
    }

    bool showsOwnFolder() const { return m_library.isOwnFolder(); }
    void forgetFolder() { m_library.forgetFolder(); }

    bool hasReadableChoice() const { return choice() && choice()->isReadable; }

    void place()
    {
        loadChoice([this](const LoadedLevel& loaded) {
            if (!loaded.warnings.isEmpty())
                Q_EMIT m_screen.session().fileErrorOccurred(loaded.warnings.join("; "));
            if (m_screen.pickUp(loaded.level))
                m_screen.focusBoard();
        });
    }

    void open()
    {
        loadChoice([this](const LoadedLevel& loaded) { Q_EMIT m_screen.session().openingWanted(loaded); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override
    {
        // Most tabs never show the library, so its pictures are not drawn before they are needed.
        if (m_collections->count() == 0)
            m_library.chooseAsBefore();
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Down && m_filter->hasFocus())
            m_list->setFocus();
        else
            event->ignore();
    }

private:
    const LibraryItem* choice() const
    {
        const int row = m_list->currentRow();
        // The list sends signals while it is cleared, when the library already has other items.
        return row >= 0 && row < std::ssize(m_library.items()) ? &m_library.items()[row] : nullptr;
    }

    void loadChoice(const std::function<void(const LoadedLevel&)>& done)
    {
        if (choice())
            m_library.load(m_list->currentRow(), done);
    }

    void showCollections()
    {
        m_collections->clear();
        for (const auto& [name, folder] : m_library.collections())
            m_collections->addItem(name, folder);
        m_collections->setCurrentIndex(std::max(m_collections->findData(m_library.folder()), 0));
        m_forget->setVisible(showsOwnFolder());
    }

    void showItems()
    {
        m_list->clear();
        for (const LibraryItem& item : m_library.items()) {
            m_list->addItem(item.name + '\n' + item.caption);
            showItem(m_list->count() - 1,
                     item.level ? &std::get<life::Snapshot>(item.level->content) : nullptr);
        }
        applyFilter();
    }

    void showItem(int row, const life::Snapshot* pattern)
    {
        const LibraryItem& item = m_library.items()[row];
        QListWidgetItem* entry = m_list->item(row);
        if (pattern)
            entry->setIcon(thumbnailOf(pattern->cells, pattern->rule));
        else
            entry->setIcon(item.isReadable ? m_unreadIcon : m_unreadableIcon);
        entry->setToolTip(plainToolTip(item.name + '\n' + item.about));
        entry->setHidden(!item.matches(m_filter->text()));
    }

    void applyFilter()
    {
        const QString words = m_filter->text();
        for (int row = 0; row < m_list->count(); ++row)
            m_list->item(row)->setHidden(!m_library.items()[row].matches(words));
        if (!words.trimmed().isEmpty())
            m_list->setCurrentRow(bestMatch(m_library.items(), words));
        showChoice();
    }

    QString aboutText() const
    {
        if (m_library.isListing())
            return Lab::tr("Reading the folder…");
        if (const LibraryItem* item = choice())
            return item->about;
        const auto matches = [words = m_filter->text()](const LibraryItem& item) {
            return item.matches(words);
        };
        if (std::ranges::none_of(m_library.items(), matches))
            return Lab::tr("No patterns found.");
        return Lab::tr("Drag a pattern onto the board, or double-click to open it by itself.");
    }

    void showChoice()
    {
        m_about->setText(aboutText());
        m_place->setEnabled(hasReadableChoice());
        m_open->setEnabled(hasReadableChoice());
    }

    LifeScreen& m_screen;
    PatternLibrary m_library;
    QComboBox* m_collections = new QComboBox;
    QToolButton* m_forget = iconButton("minus", Lab::tr("Take this folder off the list"));
    QLineEdit* m_filter = new QLineEdit;
    QListWidget* m_list = makePatternList(Lab::tr("Patterns"));
    QLabel* m_about = wrappedLabel({}, "caption");
    QPushButton* m_place = textButton("paste", Lab::tr("Place"));
    QPushButton* m_open = textButton("open", Lab::tr("Open"));
    QIcon m_unreadIcon = themedIcon("open");
    QIcon m_unreadableIcon = themedIcon("warning");
};

} // namespace

LabPage* makeLibraryPage(LifeScreen& screen)
{
    return new LibraryPage(screen);
}

void registerLibraryCommands(CommandRegistry& registry)
{
    auto page = lifeCommands<LibraryPage>(registry, LifeMenuSection::Laboratory, Lab::tr("L&ibrary"));
    page.add("life.showLibrary", Lab::tr("&Go to its page"), {"Alt+L"}, &LibraryPage::enter);
    page.add("life.placePattern", Lab::tr("&Place the chosen pattern"), {}, &LibraryPage::place)
        .enabledWhen(&LibraryPage::hasReadableChoice);
    page.add("life.openPattern", Lab::tr("&Open the chosen pattern"), {}, &LibraryPage::open)
        .enabledWhen(&LibraryPage::hasReadableChoice);
    page.add("life.addFolder", Lab::tr("&Add a folder of patterns…"), {}, &LibraryPage::addFolder);
    page.add("life.forgetFolder", Lab::tr("&Take this folder off the list"), {}, &LibraryPage::forgetFolder)
        .enabledWhen(&LibraryPage::showsOwnFolder);
}

} // namespace gridcade::app
