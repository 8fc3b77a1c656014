#include "app/shell/sharing/pack_dialog.h"

#include "app/shell/sharing/pack_picture.h"
#include "app/shell/sharing/picture_dialog.h"
#include "app/shell/sharing/picture_view.h"
#include "app/shell/sharing/sharing.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "core/level/sharing/pack_export.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QStyle>

namespace gridcade::app {
namespace {

/// Lets keys press the button while the focus is in `scope`, and names the first of them in its tooltip.
void givePackKeys(QAbstractButton& button, const QString& tip, const QList<QKeySequence>& keys,
                  QWidget& scope)
{
    auto* shortcut = new QShortcut(&scope);
    shortcut->setKeys(keys);
    shortcut->setContext(Qt::WidgetWithChildrenShortcut);
    QObject::connect(shortcut, &QShortcut::activated, &button, &QAbstractButton::click);
    button.setToolTip(PackDialog::tr("%1 (%2)").arg(tip, keys.first().toString(QKeySequence::NativeText)));
}

} // namespace

PackDialog::PackDialog(PackEditor& editor, OfferedLevels offered, const Services& services, WorkspaceUi& ui,
                       QWidget* parent)
    : QDialog(parent), m_editor(editor), m_services(services), m_ui(ui), m_title(new QLineEdit),
      m_author(new QLineEdit), m_description(new QPlainTextEdit),
      m_board(new ThumbnailList(ThumbnailDelegate::Shape::Card, services)),
      m_offerList(new ThumbnailList(ThumbnailDelegate::Shape::Row, services)), m_message(wrappedLabel())
{
    setAcceptDrops(true);
    m_message->setObjectName("message");
    QVBoxLayout* column = columnOf({}, this);
    column->setContentsMargins(18, 14, 18, 14);
    column->setSpacing(8);
    column->addLayout(makeCredits());
    QHBoxLayout* middle = rowOf({});
    column->addLayout(middle, 1);
    middle->setSpacing(12);
    middle->addLayout(makeBoard(), 1);
    middle->addWidget(makeOffers());
    column->addWidget(m_message);
    column->addLayout(makeFooter());
    resize(QSize(scaledToText(1180), scaledToText(780)).boundedTo(parent->size() - QSize(40, 40)));
    // A click on a button leaves the focus in the field of a level that is being renamed.
    for (const auto& condition : m_conditions)
        connect(condition.first, &QAbstractButton::pressed, m_board, &ThumbnailList::finishRenaming);

    offer(std::move(offered.inTabs), true);
    m_findingOwnLevels.start(
        [files = offered.otherFiles](const std::stop_token&) { return ownLevelsAmong(files); },
        [this](std::vector<Level> levels) {
            m_offerList->setTextWhenEmpty(
                tr("The levels that you save, and those in your tabs, appear here."));
            offer(std::move(levels), false);
        });
    connect(&editor, &PackEditor::changed, this, &PackDialog::showPack);
    showPack();
    if (editor.count() == 0) {
        m_title->setFocus();
    } else {
        m_board->selectRows(0, 1);
        m_board->setFocus();
    }
}

QLayout* PackDialog::makeCredits()
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    large.setBold(true);
    m_title->setFont(large);
    m_description->setTabChangesFocus(true);
    m_description->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_description->setMinimumHeight(0);
    m_description->viewport()->setAcceptDrops(false);
    connect(m_title, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_editor.setCredit(&Credits::title, text); });
    connect(m_author, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_editor.setCredit(&Credits::author, text); });
    connect(m_description, &QPlainTextEdit::textChanged, this,
            [this] { m_editor.setCredit(&Credits::description, m_description->toPlainText()); });

    auto* grid = new QGridLayout;
    const auto addField = [&](const QString& name, QWidget* field, int row, int column, int rows) {
        QLabel* label = plainLabel(name, "quiet");
        label->setBuddy(field);
        field->setAccessibleName(QString(name).remove('&'));
        // A file that is dropped on a field is meant for the pack.
        field->setAcceptDrops(false);
        grid->addWidget(label, row, column);
        grid->addWidget(field, row, column + 1, rows, 1);
        grid->setColumnStretch(column + 1, 1);
    };
    addField(tr("&Title"), m_title, 0, 0, 1);
    addField(tr("A&uthor"), m_author, 1, 0, 1);
    addField(tr("&Description"), m_description, 0, 2, 2);
    return grid;
}

QLayout* PackDialog::makeBoard()
{
    m_board->setAccessibleName(tr("Levels of the pack"));
    m_board->setTextWhenEmpty(tr(
        "This pack has no levels yet.\nAdd some of yours, drop files here, or paste a line or a picture."));
    connect(m_board, &ThumbnailList::chosen, this, [this] { openSelection(false); });
    connect(m_board, &ThumbnailList::renamed, &m_editor, &PackEditor::rename);
    connect(m_board, &ThumbnailList::moveWanted, this, &PackDialog::moveSelection);
    connect(m_board, &ThumbnailList::dropped, this, &PackDialog::takeDrop);
    connect(m_board, &QListWidget::itemSelectionChanged, this, &PackDialog::enableButtons);

    QPushButton* play = textButton("play", tr("&Play"));
    QPushButton* edit = textButton("edit", tr("&Edit"));
    QPushButton* rename = textButton("notes", tr("&Rename"));
    QPushButton* remove = textButton("clear", tr("Re&move"));
    QToolButton* earlier = iconButton("step-w", tr("Move earlier"));
    QToolButton* later = iconButton("step-e", tr("Move later"));
    QToolButton* undo = iconButton("undo", tr("Undo"));
    QToolButton* redo = iconButton("redo", tr("Redo"));
    connect(play, &QPushButton::clicked, this, [this] { openSelection(false); });
    connect(edit, &QPushButton::clicked, this, [this] { openSelection(true); });
    connect(rename, &QPushButton::clicked, this,
            [this] { m_board->editItem(m_board->item(m_board->selectedRows().first())); });
    connect(remove, &QPushButton::clicked, this, &PackDialog::removeSelection);
    connect(earlier, &QToolButton::clicked, this, [this] { moveSelection(-1); });
    connect(later, &QToolButton::clicked, this, [this] { moveSelection(1); });
    connect(undo, &QToolButton::clicked, &m_editor.history(), &QUndoStack::undo);
    connect(redo, &QToolButton::clicked, &m_editor.history(), &QUndoStack::redo);
    play->setToolTip(tr("Save the pack, and play this level (Enter)"));
    earlier->setToolTip(tr("Move earlier (Ctrl+Left)"));
    later->setToolTip(tr("Move later (Ctrl+Right)"));
    givePackKeys(*edit, tr("Save the pack, and open this level in the editor"), {{"Ctrl+E"}}, *m_board);
    givePackKeys(*rename, tr("Give this level another title"), {{"F2"}}, *m_board);
    givePackKeys(*remove, tr("Take the level out of the pack"), {{"Del"}}, *m_board);
    givePackKeys(*undo, tr("Undo"), {{"Ctrl+Z"}}, *this);
    givePackKeys(*redo, tr("Redo"), {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}, *this);

    const auto hasOne = [this] { return m_board->selectedRows().size() == 1; };
    const auto hasAny = [this] { return !m_board->selectedRows().isEmpty(); };
    m_conditions.insert(m_conditions.end(), {{play, hasOne},
                                             {edit, hasOne},
                                             {rename, hasOne},
                                             {remove, hasAny},
                                             {earlier, hasAny},
                                             {later, hasAny},
                                             {undo, [this] { return m_editor.history().canUndo(); }},
                                             {redo, [this] { return m_editor.history().canRedo(); }}});
    QVBoxLayout* column = columnOf({});
    column->setSpacing(6);
    column->addLayout(rowOf({play, edit, rename, remove, earlier, later, nullptr, undo, redo}));
    column->addWidget(m_board, 1);
    return column;
}

QWidget* PackDialog::makeOffers()
{
    m_offerList->setAccessibleName(tr("Levels to add"));
    QLabel* heading = plainLabel(tr("Your &levels"), "heading");
    heading->setBuddy(m_offerList);
    QPushButton* addChosen = textButton("plus", tr("&Add"));
    QPushButton* files = textButton("open", tr("Add &files…"));
    QPushButton* paste = textButton("paste", tr("Paste"));
    const auto addAtEnd = [this] { addOffered(m_editor.count()); };
    connect(m_offerList, &ThumbnailList::chosen, this, addAtEnd);
    connect(m_offerList, &QListWidget::itemSelectionChanged, this, &PackDialog::enableButtons);
    connect(addChosen, &QPushButton::clicked, this, addAtEnd);
    connect(files, &QPushButton::clicked, this, &PackDialog::addFiles);
    connect(paste, &QPushButton::clicked, this,
            [this] { addContent(QGuiApplication::clipboard()->mimeData(), m_editor.count()); });
    givePackKeys(*files, tr("Add levels, patterns or other packs"), {{"Ctrl+O"}}, *this);
    givePackKeys(*paste, tr("Add the line, picture or file that you have copied"), {{"Ctrl+V"}}, *this);
    m_conditions.emplace_back(addChosen, [this] { return !m_offerList->selectedRows().isEmpty(); });

    QWidget* side = stack({strip({heading, nullptr, addChosen}), m_offerList, strip({files, paste})});
    side->setFixedWidth(std::max(270, side->minimumSizeHint().width()));
    return side;
}

QLayout* PackDialog::makeFooter()
{
    QPushButton* picture = textButton("picture", tr("E&xport a picture…"));
    QPushButton* cancel = textButton("close", tr("Cancel"));
    QPushButton* saveAs = textButton({}, tr("Sa&ve as…"));
    QPushButton* saveHere = primaryButton("save", tr("&Save the pack"));
    connect(picture, &QPushButton::clicked, this, &PackDialog::exportSheet);
    connect(cancel, &QPushButton::clicked, this, &PackDialog::reject);
    connect(saveAs, &QPushButton::clicked, this, [this] { saveAndClose(PackEditor::Name::Ask); });
    connect(saveHere, &QPushButton::clicked, this, [this] { saveAndClose(PackEditor::Name::KeepIfFit); });
    givePackKeys(*saveHere, tr("Save the pack, and close the board"), {{"Ctrl+S"}}, *this);
    for (QPushButton* button : {picture, saveAs, saveHere})
        m_conditions.emplace_back(button, [this] { return m_editor.count() > 0 && m_reading.empty(); });
    return rowOf({picture, nullptr, cancel, saveAs, saveHere});
}

void PackDialog::offer(std::vector<Level> levels, bool areOpen)
{
    for (Level& level : levels) {
        // A tab's level has been signed and given its clear, which a copy of it in a file may lack.
        const auto isSame = [&](const Offer& other) {
            return other.level->credits.title == level.credits.title &&
                   other.level->content == level.content && other.level->challenge == level.challenge;
        };
        if (std::ranges::none_of(m_offers, isSame))
            m_offers.push_back({std::make_shared<const Level>(std::move(level)), areOpen});
    }
    showOffers();
    if (m_offerList->count() > 0 && !m_offerList->currentItem())
        m_offerList->setCurrentRow(0);
}

void PackDialog::showPack()
{
    const Credits& credits = m_editor.credits();
    // Setting a field's text would move its cursor, so the one that is being typed in is left alone.
    if (m_title->text() != credits.title)
        m_title->setText(credits.title);
    if (m_author->text() != credits.author)
        m_author->setText(credits.author);
    if (const QSignalBlocker quiet(m_description); m_description->toPlainText() != credits.description)
        m_description->setPlainText(credits.description);

    std::vector<ThumbnailList::Thumbnail> thumbnails;
    for (int row = 0; row < m_editor.count(); ++row) {
        const std::shared_ptr<const Level>& level = m_editor.entries()[row].level;
        const QString game = m_services.infoOf(level->game()).name;
        const QString author = level->credits.author.left(60).simplified();
        const bool isGuest = !author.isEmpty() && author != credits.author.simplified();
        thumbnails.push_back(
            {level, m_editor.titleAt(row), isGuest ? tr("%1, by %2").arg(game, author) : game});
    }
    m_board->setThumbnails(std::move(thumbnails));
    showOffers();
    enableButtons();
    say(tr(
        "Drag the levels into the order in which they are played, or move them with Ctrl and the arrows."));
    const QString name = m_editor.path().isEmpty() ? tr("A new pack") : QFileInfo(m_editor.path()).fileName();
    setWindowTitle(m_editor.isModified() ? name + " •" : name);
}

void PackDialog::showOffers()
{
    std::vector<ThumbnailList::Thumbnail> thumbnails;
    for (const auto& [level, isOpen] : m_offers) {
        const QString title = level->credits.title.left(200).simplified();
        QString note = isOpen ? tr("Open in a tab") : m_services.infoOf(level->game()).name;
        if (m_editor.holds(*level))
            note = tr("In the pack");
        thumbnails.push_back({level, title.isEmpty() ? tr("Untitled") : title, note});
    }
    m_offerList->setThumbnails(std::move(thumbnails));
}

void PackDialog::enableButtons()
{
    for (const auto& [button, isPossible] : m_conditions)
        button->setEnabled(isPossible());
}

void PackDialog::say(const QString& text, bool isTrouble)
{
    m_message->setText(text);
    m_message->setProperty("role", isTrouble ? "warning" : "quiet");
    m_message->style()->polish(m_message);
}

void PackDialog::add(GatheredLevels gathered, int place)
{
    m_board->finishRenaming();
    const int before = m_editor.count();
    const QStringList refusals = m_editor.add(std::move(gathered.levels), place);
    if (m_editor.count() > before)
        m_board->selectRows(std::min(place, before), m_editor.count() - before);

    constexpr int mostShown = 3;
    const QStringList remarks = refusals + gathered.remarks;
    QStringList shown = remarks.mid(0, mostShown);
    if (remarks.size() > mostShown)
        shown << tr("These are the first three of %1 messages.").arg(remarks.size());
    if (!shown.isEmpty())
        say(shown.join('\n'), true);
}

void PackDialog::addSoon(const std::function<GatheredLevels()>& gather, int place)
{
    m_reading.emplace_back().start([gather](const std::stop_token&) { return gather(); },
                                   [this, place](GatheredLevels gathered) {
                                       m_reading.remove_if([](const Job& job) { return !job.isRunning(); });
                                       showPack();
                                       add(std::move(gathered), place);
                                   });
    say(tr("The levels are being read…"));
    enableButtons();
}

void PackDialog::addOffered(int place)
{
    GatheredLevels gathered;
    for (const int row : m_offerList->selectedRows())
        gathered.levels.push_back(*m_offers[row].level);
    add(std::move(gathered), place);
}

void PackDialog::addFiles()
{
    QList<LevelSource> files;
    for (const QString& path : askForLevelsToOpen(this, m_services.preferences))
        files << LevelSource::fromText(path);
    if (!files.isEmpty())
        addSoon([files] { return GatheredLevels::ofFiles(files); }, m_editor.count());
}

void PackDialog::addContent(const QMimeData* content, int place)
{
    if (const QList<LevelSource> files = content ? filesIn(*content) : QList<LevelSource>();
        !files.isEmpty()) {
        addSoon([files] { return GatheredLevels::ofFiles(files); }, place);
        return;
    }
    const QByteArrayList contents = content ? contentsOf(*content) : QByteArrayList();
    addSoon([contents] { return GatheredLevels::ofContents(contents); }, place);
}

void PackDialog::takeDrop(const QDropEvent& event, int place)
{
    m_board->setFocus();
    if (event.source() == m_board)
        moveSelectionTo(place);
    else if (event.source() == m_offerList)
        addOffered(place);
    else
        addContent(event.mimeData(), place);
}

void PackDialog::moveSelection(int step)
{
    if (const QList<int> rows = m_board->selectedRows(); !rows.isEmpty())
        moveSelectionTo(step < 0 ? rows.first() + step : rows.last() + 1 + step);
}

void PackDialog::moveSelectionTo(int place)
{
    const QList<int> rows = m_board->selectedRows();
    m_board->selectRows(m_editor.move(rows, place), static_cast<int>(rows.size()));
}

void PackDialog::removeSelection()
{
    const QList<int> rows = m_board->selectedRows();
    const QString title = m_editor.titleAt(rows.first());
    m_editor.remove(rows);
    if (m_editor.count() > 0)
        m_board->selectRows(std::min(rows.first(), m_editor.count() - 1), 1);
    say(rows.size() == 1 ? tr("“%1” is out of the pack. Undo brings it back.").arg(title)
                         : tr("%1 levels are out of the pack. Undo brings them back.").arg(rows.size()));
}

bool PackDialog::save(PackEditor::Name name)
{
    const auto saved = m_editor.save(name, m_ui, [this] {
        return askWhereToSave(this, {tr("Save the pack"), tr("Pack of levels (*.json)"), ".pack.json"},
                              m_editor.path(), m_editor.credits().title, m_services.preferences);
    });
    if (!saved)
        say(saved.error().message(), true);
    return saved.value_or(false);
}

void PackDialog::saveAndClose(PackEditor::Name name)
{
    if (save(name))
        accept();
}

void PackDialog::openSelection(bool isForEditing)
{
    const QList<int> rows = m_board->selectedRows();
    if (rows.isEmpty() || !m_reading.empty() || !save(PackEditor::Name::KeepIfFit))
        return;
    m_choice = Choice{rows.first() + 1, isForEditing};
    accept();
}

void PackDialog::exportSheet()
{
    const LevelPack pack = m_editor.pack();
    if (const QStringList found = problems(pack); !found.isEmpty()) {
        say(tr("Every level of a pack must be playable. %1").arg(found.front()), true);
        return;
    }
    const PictureDialog::Subject subject{
        .title = pack.credits.title,
        .near = m_editor.path(),
        .hint = tr("The whole pack is inside this picture. A friend drops it on Gridcade to play."),
        .putInside = [&pack](const QByteArray& png) { return packInPicture(png, pack); }};
    PictureDialog dialog(subject, new PictureView(sheetOfPack(pack, m_services)), nullptr,
                         m_services.preferences, this);
    if (dialog.exec() == QDialog::Accepted)
        say(dialog.remark());
}

void PackDialog::reject()
{
    m_board->finishRenaming();
    if (!m_editor.isModified()) {
        QDialog::reject();
        return;
    }
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"), tr("Save the changes to the pack?"),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save)
        saveAndClose(PackEditor::Name::KeepIfFit);
    else if (answer == QMessageBox::Discard)
        QDialog::reject();
}

void PackDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter in a field would press the first button, and so close the board.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        focusNextChild();
    else
        QDialog::keyPressEvent(event);
}

void PackDialog::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(mayHoldLevel(*event->mimeData()));
}

void PackDialog::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    addContent(event->mimeData(), m_editor.count());
}

} // namespace gridcade::app
