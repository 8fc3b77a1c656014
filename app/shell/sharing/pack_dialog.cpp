#include "app/shell/sharing/pack_dialog.h"

#include "app/model/packs.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/base/files.h"
#include "core/level/advice.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace gridcade::app {
namespace {

constexpr int sourceRole = Qt::UserRole;
constexpr int titleRole = Qt::UserRole + 1;
constexpr int warningRole = titleRole + 1;

} // namespace

PackDialog::PackDialog(const QString& path, QList<LevelSource> unsaved, const Services& services,
                       QWidget* parent)
    : QDialog(parent), m_path(path), m_unsaved(std::move(unsaved)), m_services(services),
      m_title(new QLineEdit), m_author(new QLineEdit), m_description(new QLineEdit),
      m_levels(new QListWidget), m_error(wrappedLabel({}, "warning")),
      m_save(primaryButton("save", tr("Save the pack…")))
{
    setWindowTitle(tr("A pack of levels"));
    m_levels->setAccessibleName(tr("Levels of the pack"));
    m_levels->setDragDropMode(QAbstractItemView::InternalMove);
    m_levels->setIconSize({26, 26});
    m_levels->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_error->setObjectName("trouble");
    m_error->hide();
    if (const auto pack = path.isEmpty() ? fail(QString()) : packAt(path)) {
        m_title->setText((*pack)->credits.title);
        m_author->setText((*pack)->credits.author);
        m_description->setText((*pack)->credits.description);
        m_extras = (*pack)->extras;
        for (const LevelSource& level : levelsOfPack(path))
            addLevel(level, true);
    }
    for (const QString& file : services.preferences.ownFiles()) {
        if (const LevelSource source = LevelSource::fromText(file); source.kind == LevelSource::Kind::File)
            addLevel(source, false);
    }
    m_levels->setCurrentRow(0);

    QPushButton* cancel = textButton("close", tr("Cancel"));
    m_save->setDefault(true);
    connect(m_save, &QPushButton::clicked, this, &PackDialog::save);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_levels, &QListWidget::itemChanged, this, &PackDialog::renumber);
    connect(m_levels->model(), &QAbstractItemModel::rowsMoved, this, &PackDialog::renumber);

    auto* form = new QFormLayout;
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("&Author"), m_author);
    form->addRow(tr("D&escription"), m_description);
    QHBoxLayout* middle = rowOf({m_levels});
    middle->addLayout(makeListButtons());
    QVBoxLayout* column = columnOf({}, this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(10);
    column->addLayout(form);
    column->addWidget(wrappedLabel(
        m_levels->count() > 0 ? tr("Tick the levels, and drag them into the order in which they are played.")
                              : tr("You have saved no levels yet. Add files, and drag them into the order in "
                                   "which they are played.")));
    column->addLayout(middle, 1);
    column->addWidget(m_error);
    column->addLayout(rowOf({nullptr, cancel, m_save}));
    resize(620, 520);
    renumber();
    m_title->setFocus();
}

QLayout* PackDialog::makeListButtons()
{
    QPushButton* up = textButton("step-n", tr("&Up"));
    QPushButton* down = textButton("step-s", tr("&Down"));
    QPushButton* add = textButton("open", tr("Add &files…"));
    connect(up, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
    connect(down, &QPushButton::clicked, this, [this] { moveCurrent(1); });
    connect(add, &QPushButton::clicked, this, &PackDialog::addFiles);
    const auto follow = [this, up, down] {
        up->setEnabled(m_levels->currentRow() > 0);
        down->setEnabled(m_levels->currentRow() + 1 < m_levels->count());
    };
    connect(m_levels, &QListWidget::currentRowChanged, this, follow);
    connect(m_levels->model(), &QAbstractItemModel::rowsInserted, this, follow);
    connect(m_levels->model(), &QAbstractItemModel::rowsMoved, this, follow);
    follow();
    return columnOf({up, down, add, nullptr});
}

void PackDialog::addLevel(const LevelSource& source, bool isTicked)
{
    const QFileInfo file(source.path);
    QString title = file.fileName();
    QIcon icon = artIcon("logo");
    QString warning;
    if (isTicked || file.size() <= largestQuickFile) {
        const auto imported = importSource(source);
        if (isTicked && !imported) {
            m_error->setText(imported.error().message());
            m_error->show();
        }
        if (!imported || (!isTicked && (imported->pack || imported->loaded.savedGame)))
            return;
        if (imported->pack) {
            for (const LevelSource& level : levelsOfPack(source.path))
                addLevel(level, true);
            return;
        }
        const Level& level = imported->loaded.level;
        icon = m_services.infoOf(level.game()).icon;
        if (const auto advice = level.game() == GameId::Daleks ? adviceOn(level) : std::vector<Problem>();
            !advice.empty())
            warning = advice.front().text;
        if (!level.credits.title.trimmed().isEmpty())
            title = level.credits.title.left(200).simplified();
    }
    auto* item = new QListWidgetItem(icon, title);
    item->setData(sourceRole, QVariant::fromValue(source));
    item->setData(titleRole, title);
    item->setData(warningRole, warning);
    item->setToolTip(plainToolTip(source.toText()));
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    m_levels->addItem(item);
}

void PackDialog::addFiles()
{
    for (const QString& path : askForLevelsToOpen(this, m_services.preferences))
        addLevel(LevelSource::fromText(path), true);
    m_levels->scrollToBottom();
    renumber();
}

void PackDialog::moveCurrent(int step)
{
    const int from = m_levels->currentRow();
    if (from < 0 || from + step < 0 || from + step >= m_levels->count())
        return;
    m_levels->insertItem(from + step, m_levels->takeItem(from));
    m_levels->setCurrentRow(from + step);
    renumber();
}

void PackDialog::renumber()
{
    const QSignalBlocker quiet(m_levels);
    int number = 0;
    for (int row = 0; row < m_levels->count(); ++row) {
        QListWidgetItem& item = *m_levels->item(row);
        QString title = item.data(titleRole).toString();
        if (m_unsaved.contains(item.data(sourceRole).value<LevelSource>()))
            title = tr("%1 (without your unsaved changes)").arg(title);
        if (item.checkState() == Qt::Checked) {
            ++number;
            title = tr("%1. %2").arg(number).arg(title);
        }
        const QString warning = item.data(warningRole).toString();
        item.setText(warning.isEmpty() ? title : tr("%1 — %2").arg(title, warning));
    }
    m_save->setEnabled(number > 0);
}

Result<LevelPack> PackDialog::assemble() const
{
    LevelPack pack{{m_title->text(), m_author->text(), m_description->text()}, {}, m_extras};
    for (int row = 0; row < m_levels->count(); ++row) {
        if (m_levels->item(row)->checkState() != Qt::Checked)
            continue;
        auto imported = importSource(m_levels->item(row)->data(sourceRole).value<LevelSource>());
        if (!imported)
            return fail(imported.error());
        if (imported->pack)
            std::ranges::move(imported->pack->levels, std::back_inserter(pack.levels));
        else
            pack.levels.push_back(std::move(imported->loaded.level));
        // A level's file name does not travel with it.
        if (QString& title = pack.levels.back().credits.title; title.trimmed().isEmpty())
            title = m_levels->item(row)->data(titleRole).toString().section('.', 0, 0);
    }
    if (pack.levels.size() > mostPackLevels)
        return fail(tr("A pack holds up to %1 levels.").arg(mostPackLevels));
    if (const QStringList found = problems(pack); !found.isEmpty())
        return fail(tr("Every level of a pack must be playable. %1").arg(found.front()));
    return pack;
}

void PackDialog::save()
{
    QString path;
    const auto saved = assemble().and_then([&](const LevelPack& pack) {
        path = askWhereToSave(this, {tr("Save the pack"), tr("Pack of levels (*.json)"), ".pack.json"},
                              m_path, pack.credits.title, m_services.preferences);
        return path.isEmpty() ? Result<void>() : writeFile(path, packToJson(pack));
    });
    m_error->setVisible(!saved);
    if (!saved) {
        m_error->setText(saved.error().message());
    } else if (!path.isEmpty()) {
        m_path = path;
        accept();
    }
}

} // namespace gridcade::app
