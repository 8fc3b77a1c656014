#include "editor/panels/stamp_page.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "editor/documents/cutting.h"
#include "editor/panels/controls.h"
#include "editor/tools/standard_tools.h"

#include <QBoxLayout>
#include <QMessageBox>
#include <QTextDocument>

namespace gridcade::editor {
namespace {

QString pathOf(const QListWidgetItem* item)
{
    return item->data(Qt::UserRole).toString();
}

bool isUsersOwn(const QListWidgetItem* item)
{
    return item && item->flags().testFlag(Qt::ItemIsEditable);
}

} // namespace

StampPage::StampPage(Controller& controller, StampShelf shelf)
    : m_controller(controller), m_shelf(std::move(shelf)), m_list(new PictureList(tr("Stamps")))
{
    m_list->setObjectName("stamps");
    m_list->setStyleSheet("QLineEdit { border: 1px solid palette(link); }");
    m_list->setEditTriggers(QListView::EditKeyPressed);
    if (m_shelf.largePicture)
        m_list->showLargePictures();
    connect(&m_drawing, &QTimer::timeout, this, &StampPage::drawNextPicture);
    QPushButton* keepButton = makeButton(tr("Keep"));
    QPushButton* renameButton = makeButton(tr("Rename"));
    QPushButton* removeButton = makeButton(tr("Delete"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {keepButton, renameButton, removeButton})
        buttons->addWidget(button);
    auto* column = new QVBoxLayout(this);
    setFocusProxy(m_list);
    column->addWidget(m_list);
    column->addLayout(buttons);
    column->addWidget(
        makeNote(tr("Select or right-drag part of the level, and keep it to use in any level."), "quiet"));

    connect(keepButton, &QPushButton::clicked, this, &StampPage::keep);
    connect(renameButton, &QPushButton::clicked, this, [this] { m_list->editItem(m_list->currentItem()); });
    connect(removeButton, &QPushButton::clicked, this, &StampPage::remove);
    connect(m_list, &QListWidget::itemClicked, this, &StampPage::take);
    connect(m_list, &QListWidget::itemActivated, this, &StampPage::take);
    connect(m_list, &QListWidget::itemChanged, this, &StampPage::rename);
    connect(m_list->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this] {
        if (m_list->hasFocus())
            Q_EMIT picked();
    });
    const auto follow = [this, renameButton, removeButton] {
        for (QPushButton* button : {renameButton, removeButton})
            button->setEnabled(isUsersOwn(m_list->currentItem()));
    };
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, follow);
    connect(m_list->model(), &QAbstractItemModel::modelReset, this, follow);
    follow();
}

// A list that is being destroyed resets its model.
StampPage::~StampPage()
{
    m_list->model()->disconnect(this);
}

void StampPage::showEvent(QShowEvent* /*event*/)
{
    // Another tab may have added some.
    listFiles();
}

Result<Cutting> StampPage::read(const QString& path) const
{
    return readFile(path).and_then(
        [this](const QByteArray& text) { return readCutting(m_controller.document(), text); });
}

QIcon StampPage::pictureOf(const Cutting& cutting) const
{
    if (m_shelf.largePicture)
        return m_shelf.largePicture(cutting, m_list->iconSize());
    return m_shelf.picture(cutting.level);
}

void StampPage::listFiles()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const QFileInfo& file : m_shelf.folder.files()) {
        QListWidgetItem* item =
            m_list->add(m_controller.surface().icon("paste"), StampFolder::stampName(file));
        item->setToolTip(Qt::convertFromPlainText(item->text()));
        item->setData(Qt::UserRole, file.filePath());
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    listShipped();
    m_nextToDraw = 0;
    m_drawing.start();
}

void StampPage::listShipped()
{
    const QDir folder(":/stamps/" + toQString(gridcade::nameOf(m_controller.document().level().game())));
    const QFileInfoList files = folder.entryInfoList(QDir::Files, QDir::Name);
    if (!files.isEmpty() && m_list->count() > 0)
        m_list->addHeading(tr("Ready-made"));
    for (const QFileInfo& file : files) {
        if (const auto cutting = read(file.filePath())) {
            const Credits& credits = cutting->level.credits;
            QListWidgetItem* item = m_list->add(m_controller.surface().icon("paste"), credits.title);
            item->setToolTip(credits.description);
            item->setData(Qt::UserRole, file.filePath());
        }
    }
}

void StampPage::drawNextPicture()
{
    constexpr qint64 largestDrawn = 200'000;
    QListWidgetItem* item = m_list->item(m_nextToDraw);
    if (!item) {
        m_drawing.stop();
        return;
    }
    ++m_nextToDraw;
    const QFileInfo file(pathOf(item));
    if (!file.isFile() || file.size() > largestDrawn)
        return;
    const QByteArray text = readFile(file.filePath()).value_or(QByteArray());
    const QString key = stampOf(text);
    if (!m_pictures.contains(key)) {
        const auto cutting = readCutting(m_controller.document(), text);
        m_pictures[key] = cutting ? pictureOf(*cutting) : item->icon();
    }
    // An item that changes while it is being renamed would lose what has been typed.
    const QSignalBlocker blocker(m_list->model());
    item->setIcon(m_pictures[key]);
    m_list->viewport()->update();
}

void StampPage::take(const QListWidgetItem* item)
{
    if (pathOf(item).isEmpty())
        return;
    if (const auto cutting = read(pathOf(item))) {
        m_controller.setStamp(*cutting);
        Q_EMIT picked();
    } else {
        m_controller.surface().refuse(tr("This stamp cannot be used: %1.").arg(cutting.error().cause));
    }
}

void StampPage::keep()
{
    const Document& document = m_controller.document();
    const bool holdsStamp =
        m_controller.stamp() && (m_controller.tool().placesStamps() || document.selection().isEmpty());
    const auto cutting = holdsStamp ? m_controller.stamp() : cutFrom(document, document.selection());
    if (!cutting) {
        const QString key =
            withKeys(m_controller.surface(), tr(" (%1)"), {standardTool<SelectTool>().info().id});
        m_controller.surface().refuse(tr("Select the part to keep first%1, or right-drag over it.").arg(key));
        return;
    }
    const auto path = m_shelf.folder.keep(document, *cutting);
    if (!path) {
        m_controller.surface().refuse(path.error().cause);
        return;
    }
    listFiles();
    m_list->setCurrentItem(
        m_list->findItems(StampFolder::stampName(QFileInfo(*path)), Qt::MatchExactly).value(0));
    m_controller.surface().say(tr("Kept. Type a name for it, or leave this one."));
    m_list->editItem(m_list->currentItem());
}

void StampPage::rename(QListWidgetItem* item)
{
    const QSignalBlocker blocker(m_list);
    if (const auto path = m_shelf.folder.rename(pathOf(item), item->text())) {
        item->setData(Qt::UserRole, *path);
        item->setToolTip(Qt::convertFromPlainText(item->text().simplified()));
    } else {
        item->setText(StampFolder::stampName(QFileInfo(pathOf(item))));
        m_controller.surface().refuse(path.error().cause);
    }
}

void StampPage::remove()
{
    if (const auto removed = askToDeleteStamp(pathOf(m_list->currentItem()), this); !removed)
        m_controller.surface().refuse(removed.error().cause);
    listFiles();
}

Result<void> askToDeleteStamp(const QString& path, QWidget* parent)
{
    QMessageBox box(QMessageBox::NoIcon, StampPage::tr("Delete the stamp?"), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        StampPage::tr("Delete “%1”? This cannot be undone.").arg(StampFolder::stampName(QFileInfo(path))));
    const QPushButton* yes = box.addButton(StampPage::tr("&Delete"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() == yes && !QFile::remove(path))
        return fail(StampPage::tr("%1 cannot be deleted.").arg(path));
    return {};
}

} // namespace gridcade::editor
