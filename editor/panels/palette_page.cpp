#include "editor/panels/palette_page.h"

#include "editor/panels/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTextDocument>

namespace gridcade::editor {
namespace {

/// Drops case and accents, so that "cafe" finds a café.
QString searchable(const QString& text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar letter) { return letter.isMark(); });
    return plain.simplified();
}

/// Returns 0 for an entry that does not match, and more the better that it does.
int matchOf(const PaletteEntry& entry, const QString& sought)
{
    const QString name = searchable(entry.name);
    if (name == sought)
        return 4;
    if (name.startsWith(sought))
        return 3;
    if (name.contains(sought))
        return 2;
    const QString all = ' ' + searchable(entry.name + ' ' + entry.group + ' ' + entry.note);
    const auto beginsAWord = [&](const QString& word) { return all.contains(' ' + word); };
    return std::ranges::all_of(sought.split(' '), beginsAWord) ? 1 : 0;
}

} // namespace

PalettePage::PalettePage(Controller& controller, PictureMaker picture, QWidget* buttons)
    : m_controller(controller), m_picture(std::move(picture)), m_list(new PictureList(tr("Palette"))),
      m_note(makeNote({}, "quiet"))
{
    m_list->setObjectName("palette");
    m_note->setObjectName("paletteNote");
    m_note->setAlignment(Qt::AlignTop);
    // The note gives up a line where the list of problems needs the room.
    const int noteLines = controller.document().traits().canHaveProblems ? 2 : 3;
    m_note->setMinimumHeight(fontMetrics().lineSpacing() * noteLines + 4);

    auto* column = new QVBoxLayout(this);
    if (!controller.document().palette().front().group.isEmpty()) {
        column->addWidget(makeSearchRow(buttons));
        m_list->makeRoomForLongNames();
    }
    column->addWidget(m_list);
    column->addWidget(m_note);
    setFocusProxy(m_list);

    connect(m_list, &QListWidget::itemSelectionChanged, this, &PalettePage::takeSelected);
    connect(m_list, &QListWidget::itemActivated, this, &PalettePage::takeMatch);
    connect(m_list, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (entryOf(*item))
            takeSelected();
        Q_EMIT picked();
    });
    connect(&controller.document(), &Document::paletteChanged, this, &PalettePage::listEntries);
    connect(&controller, &Controller::toolChanged, this, &PalettePage::showEntry);
    listEntries();
}

QWidget* PalettePage::makeSearchRow(QWidget* buttons)
{
    m_search = new QLineEdit;
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search the palette"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setAcceptDrops(false);
    m_search->addAction(m_controller.surface().icon("search"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &PalettePage::showMatches);
    connect(m_search, &QLineEdit::returnPressed, this, &PalettePage::takeMatch);

    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(m_search);
    if (buttons)
        row->addWidget(buttons);
    return top;
}

void PalettePage::startSearch()
{
    if (!m_search)
        return;
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

void PalettePage::takeMatch()
{
    takeSelected();
    finishSearch();
}

void PalettePage::finishSearch()
{
    if (m_search)
        m_search->clear();
    Q_EMIT picked();
}

QString PalettePage::soughtText() const
{
    return m_search ? searchable(m_search->text()) : QString();
}

bool PalettePage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<const QKeyEvent*>(event)->key();
    if (key == Qt::Key_Down) {
        m_list->setFocus();
        takeSelected();
    } else if (key == Qt::Key_Escape) {
        finishSearch();
    }
    return key == Qt::Key_Down || key == Qt::Key_Escape;
}

const PaletteEntry* PalettePage::entryOf(const QListWidgetItem& item) const
{
    const QVariant index = item.data(Qt::UserRole);
    return index.isValid() ? &m_entries[index.toInt()] : nullptr;
}

// The selected row counts and not the current one, which the focus sets by only passing through.
void PalettePage::takeSelected()
{
    if (const auto chosen = m_list->selectedItems(); !chosen.isEmpty())
        m_controller.setEntry(*entryOf(*chosen.front()));
}

void PalettePage::listEntries()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_entries = m_controller.document().palette();
    QString group;
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        const PaletteEntry& entry = m_entries[index];
        if (entry.group != group)
            m_list->addHeading(entry.group);
        group = entry.group;
        const auto draw = [this, entry] {
            return m_picture ? m_picture(entry) : m_controller.surface().thumbnail(entry);
        };
        QListWidgetItem* item = m_list->addDrawnLater(draw, entry.name);
        item->setData(Qt::UserRole, index);
        item->setToolTip(group.isEmpty()
                             ? entry.note
                             : Qt::convertFromPlainText((entry.name + '\n' + entry.note).trimmed()));
    }
    showMatches();
}

QListWidgetItem* PalettePage::bestMatch() const
{
    const QString sought = soughtText();
    QListWidgetItem* best = nullptr;
    int bestScore = 0;
    for (int row = 0; row < m_list->count(); ++row) {
        const PaletteEntry* entry = entryOf(*m_list->item(row));
        if (const int score = entry ? matchOf(*entry, sought) : 0; score > bestScore) {
            best = m_list->item(row);
            bestScore = score;
        }
    }
    return best;
}

void PalettePage::showMatches()
{
    const QSignalBlocker blocker(m_list);
    const QString sought = soughtText();
    // From the end, a heading comes just after all that it heads.
    bool groupHasMatch = false;
    for (int row = m_list->count() - 1; row >= 0; --row) {
        const PaletteEntry* entry = entryOf(*m_list->item(row));
        const bool isShown = entry ? matchOf(*entry, sought) > 0 : groupHasMatch;
        m_list->setRowHidden(row, !isShown);
        groupHasMatch = entry && (groupHasMatch || isShown);
    }
    if (sought.isEmpty()) {
        showEntry();
        return;
    }
    QListWidgetItem* best = bestMatch();
    m_list->setCurrentItem(best, QItemSelectionModel::ClearAndSelect);
    m_note->setText(best ? entryOf(*best)->note : tr("Nothing in the palette is called that."));
}

void PalettePage::showEntry()
{
    const QSignalBlocker blocker(m_list);
    QListWidgetItem* inHand = nullptr;
    for (int row = 0; row < m_list->count(); ++row) {
        const PaletteEntry* entry = entryOf(*m_list->item(row));
        if (entry && entry->name == m_controller.entry().name)
            inHand = m_list->item(row);
    }
    m_list->setCurrentItem(inHand, QItemSelectionModel::ClearAndSelect);
    m_note->setText(m_controller.entry().note);
}

} // namespace gridcade::editor
