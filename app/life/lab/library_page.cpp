#include "app/life/lab/lab.h"
#include "app/life/lab/shelves.h"
#include "app/life/life_screen.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMouseEvent>

namespace gridcade::app {
namespace {

/// Its folder; empty for the well-known patterns.
const Preference<QString> lastShelf{"life/shelf", {}};

class LibraryPage final : public QWidget {
public:
    explicit LibraryPage(LifeScreen& screen) : m_screen(screen)
    {
        m_shelf->setAccessibleName(Lab::tr("Collection"));
        m_shelf->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_shelf->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_shelf->setFocusPolicy(Qt::TabFocus);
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
            {strip({m_shelf, add, m_forget}), m_filter, m_list, m_about, strip({m_place, m_open})}, this);
        column->setStretchFactor(m_list, 1);
        column->setContentsMargins(0, 6, 0, 0);
        setFocusProxy(m_filter);
        m_list->viewport()->installEventFilter(this);

        connect(m_shelf, &QComboBox::activated, this, &LibraryPage::showShelf);
        connect(add, &QToolButton::clicked, this, &LibraryPage::addFolder);
        connect(m_forget, &QToolButton::clicked, this, &LibraryPage::forgetFolder);
        connect(m_filter, &QLineEdit::textChanged, this, &LibraryPage::applyFilter);
        connect(m_filter, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
        connect(m_list, &QListWidget::currentRowChanged, this, &LibraryPage::showChoice);
        connect(m_list, &QListWidget::itemActivated, this, &LibraryPage::open);
        connect(m_list, &QListWidget::clicked, &screen, &LifeScreen::focusBoard);
        connect(m_open, &QPushButton::clicked, this, &LibraryPage::open);
        connect(m_place, &QPushButton::clicked, this, [this] {
            if (pickUp())
                m_screen.focusBoard();
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override
    {
        if (m_shelf->count() == 0)
            listShelves(m_screen.preferences()[lastShelf]);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Down && m_filter->hasFocus())
            m_list->setFocus();
        else
            event->ignore();
    }

    /// Drags by hand and not with QDrag, so that the pattern floats over the board as it will land.
    bool eventFilter(QObject* /*viewport*/, QEvent* event) override
    {
        if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
            return false;
        const auto& mouse = static_cast<const QMouseEvent&>(*event);
        Canvas& canvas = m_screen.canvas();
        const QPointF point = canvas.viewport()->mapFromGlobal(mouse.globalPosition());
        const bool isOverBoard = canvas.viewport()->rect().contains(point.toPoint());
        const editor::Aim aim = canvas.aimAt(point * canvas.camera().pixelRatio());
        if (event->type() == QEvent::MouseMove) {
            if (isOverBoard && !m_carried && mouse.buttons() == Qt::LeftButton)
                m_carried = pickUp();
            if (m_carried == true)
                m_screen.editor().moveTo(aim);
            return mouse.buttons() != Qt::NoButton;
        }
        if (std::exchange(m_carried, std::nullopt) == true && m_screen.editor().isPasting()) {
            if (isOverBoard) {
                m_screen.editor().press(aim);
                m_screen.editor().release();
                m_screen.focusBoard();
            } else {
                m_screen.editor().cancel();
            }
        }
        return false;
    }

private:
    QStringList ownFolders() const { return m_screen.preferences()[preference::lifeFolders]; }
    int pictureSide() const { return qRound(thumbnailSide * devicePixelRatioF()); }
    const ShelfItem* choice() const
    {
        return m_list->currentRow() < 0 ? nullptr : &m_items[m_list->currentRow()];
    }

    void listShelves(const QString& chosen)
    {
        m_shelf->clear();
        m_shelf->addItem(Lab::tr("Well-known patterns"), QString());
        if (const QString golly = gollysFolder(); !golly.isEmpty())
            m_shelf->addItem(Lab::tr("Golly's patterns"), golly);
        for (const QString& folder : ownFolders())
            m_shelf->addItem(QDir(folder).dirName(), folder);
        m_shelf->setCurrentIndex(std::max(m_shelf->findData(chosen), 0));
        showShelf();
    }

    void addFolder()
    {
        const QString folder = QFileDialog::getExistingDirectory(this, Lab::tr("Add a folder of patterns"));
        if (folder.isEmpty())
            return;
        if (m_shelf->findData(folder) < 0)
            m_screen.preferences().set(preference::lifeFolders, ownFolders() << folder);
        listShelves(folder);
    }

    void forgetFolder()
    {
        QStringList folders = ownFolders();
        folders.removeAll(m_shelf->currentData().toString());
        m_screen.preferences().set(preference::lifeFolders, folders);
        listShelves({});
    }

    void showShelf()
    {
        const QString folder = m_shelf->currentData().toString();
        m_screen.preferences().set(lastShelf, folder);
        m_forget->setVisible(ownFolders().contains(folder));
        m_job.cancel();
        setItems(folder.isEmpty() ? wellKnownPatterns(pictureSide()) : std::vector<ShelfItem>());
        if (folder.isEmpty())
            return;
        m_about->setText(Lab::tr("Reading the folder…"));
        m_job.start([folder](const std::stop_token& stop) { return patternsIn(folder, stop); },
                    [this](const std::vector<ShelfItem>& items) {
                        setItems(items);
                        lookIntoFrom(0);
                    });
    }

    void setItems(std::vector<ShelfItem> items)
    {
        m_list->clear();
        m_items = std::move(items);
        for (std::size_t row = 0; row < m_items.size(); ++row) {
            m_list->addItem(m_items[row].name + '\n' + m_items[row].caption);
            showItem(static_cast<int>(row));
        }
        applyFilter();
    }

    /// A few at a time, so that pictures appear from the top down.
    void lookIntoFrom(std::size_t first)
    {
        constexpr std::size_t batch = 16;
        if (first >= m_items.size())
            return;
        const auto part = std::span(m_items).subspan(first, std::min(batch, m_items.size() - first));
        m_job.start(
            [items = std::vector(part.begin(), part.end()),
             side = pictureSide()](const std::stop_token& stop) {
                auto seen = items;
                for (std::size_t i = 0; i < seen.size() && !stop.stop_requested(); ++i)
                    lookInto(seen[i], side);
                return seen;
            },
            [this, first](const std::vector<ShelfItem>& seen) {
                for (std::size_t i = 0; i < seen.size(); ++i) {
                    m_items[first + i] = seen[i];
                    showItem(static_cast<int>(first + i));
                }
                showChoice();
                lookIntoFrom(first + batch);
            });
    }

    void showItem(int row)
    {
        const ShelfItem& item = m_items[row];
        QListWidgetItem* entry = m_list->item(row);
        entry->setIcon(item.picture.isNull() ? (item.isReadable ? m_unseen : m_unreadable)
                                             : untinted(QPixmap::fromImage(item.picture)));
        entry->setToolTip(plainToolTip(item.name + '\n' + item.about));
        entry->setHidden(!matches(item));
    }

    bool matches(const ShelfItem& item) const
    {
        const QString text = item.name + ' ' + item.caption + ' ' + item.about;
        return std::ranges::all_of(m_filter->text().split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        });
    }

    void applyFilter()
    {
        for (int row = 0; row < m_list->count(); ++row)
            m_list->item(row)->setHidden(!matches(m_items[row]));
        if (!m_filter->text().trimmed().isEmpty())
            m_list->setCurrentRow(bestMatch());
        showChoice();
    }

    /// The very name, or else a name with those words, or else any match; -1 for none.
    int bestMatch() const
    {
        const QString words = m_filter->text().simplified();
        const auto closeness = [&](const ShelfItem& item) {
            return !matches(item)                                       ? 0
                   : item.name.compare(words, Qt::CaseInsensitive) == 0 ? 3
                   : item.name.contains(words, Qt::CaseInsensitive)     ? 2
                                                                        : 1;
        };
        const auto best = std::ranges::max_element(m_items, {}, closeness);
        return best == m_items.end() || !matches(*best) ? -1 : static_cast<int>(best - m_items.begin());
    }

    void showChoice()
    {
        const ShelfItem* item = choice();
        const bool hasAny =
            std::ranges::any_of(m_items, [this](const ShelfItem& each) { return matches(each); });
        m_about->setText(item ? item->about
                         : hasAny
                             ? Lab::tr("Drag a pattern onto the board, or double-click to open it by itself.")
                             : Lab::tr("No patterns found."));
        m_place->setEnabled(item && item->isReadable);
        m_open->setEnabled(item && item->isReadable);
    }

    std::optional<LoadedLevel> loadChoice()
    {
        const auto loaded = choice() ? std::optional(choice()->load()) : std::nullopt;
        if (loaded && !*loaded)
            Q_EMIT m_screen.troubled(loaded->error().message());
        return loaded && *loaded ? std::optional(**loaded) : std::nullopt;
    }

    bool pickUp()
    {
        const auto loaded = loadChoice();
        if (loaded && !loaded->warnings.isEmpty())
            Q_EMIT m_screen.troubled(loaded->warnings.join("; "));
        return loaded && m_screen.pickUp(loaded->level);
    }

    void open()
    {
        if (auto loaded = loadChoice()) {
            if (loaded->level.credits.title.isEmpty())
                loaded->level.credits.title = choice()->name.section('.', 0, 0);
            Q_EMIT m_screen.tabWanted(*loaded);
        }
    }

    LifeScreen& m_screen;
    QComboBox* m_shelf = new QComboBox;
    QToolButton* m_forget = iconButton("minus", Lab::tr("Take this folder off the list"));
    QLineEdit* m_filter = new QLineEdit;
    QListWidget* m_list = makePatternList(Lab::tr("Patterns"));
    QLabel* m_about = wrappedLabel({}, "caption");
    QPushButton* m_place = textButton("paste", Lab::tr("Place"));
    QPushButton* m_open = textButton("open", Lab::tr("Open"));
    QIcon m_unseen = themedIcon("open");
    QIcon m_unreadable = themedIcon("warning");
    std::vector<ShelfItem> m_items;
    /// Set once a drag has reached the board: whether it brought a pattern.
    std::optional<bool> m_carried;
    Job m_job;
};

} // namespace

QWidget* makeLibraryPage(LifeScreen& screen)
{
    return new LibraryPage(screen);
}

} // namespace gridcade::app
