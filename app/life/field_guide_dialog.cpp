#include "app/life/field_guide_dialog.h"

#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/rarity.h"
#include "core/life/formats/apgcode.h"

#include <QDialog>
#include <QListWidget>

namespace gridcade::app {
namespace {

struct Guide {
    Q_DECLARE_TR_FUNCTIONS(FieldGuide)
};

life::Cells cellsOfFind(const QString& apgcode)
{
    return life::cellsOfApgcode(apgcode.toStdString()).value_or(life::Cells());
}

QString nameOfFind(const QString& apgcode)
{
    return capitalised(life::describeApgcode(apgcode.toStdString()));
}

QIcon pictureOfFind(const QString& apgcode, int side, const QWidget& shownOn)
{
    return untinted(
        QPixmap::fromImage(pictureOf(cellsOfFind(apgcode), {}, qRound(side * shownOn.devicePixelRatioF()))));
}

QString kindOfFind(const QString& apgcode)
{
    if (apgcode.startsWith("xs"))
        return Guide::tr("Still life");
    return apgcode.startsWith("xp") ? Guide::tr("Oscillator") : Guide::tr("Spaceship");
}

QString storyOf(const QString& apgcode)
{
    const auto& patterns = life::builtInLibrary().patterns;
    const auto known = std::ranges::find(patterns, apgcode.toStdString(), &life::LibraryPattern::apgcode);
    if (known == patterns.end())
        return Guide::tr("Its code is %1.").arg(apgcode.left(60));
    return twoSentences(known->description,
                        known->discoverer.isEmpty()
                            ? QString()
                            : Guide::tr("It was first found by %1.").arg(known->discoverer));
}

class FieldGuideDialog final : public QDialog {
public:
    explicit FieldGuideDialog(LifeScreen& screen)
        : QDialog(&screen.canvas()), m_found(screen.session().fieldGuide().found())
    {
        setWindowTitle(Guide::tr("Field guide"));
        m_list->setAccessibleName(Guide::tr("Objects"));
        m_list->setViewMode(QListView::IconMode);
        m_list->setMovement(QListView::Static);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setIconSize({tileSide, tileSide});
        m_list->setWordWrap(true);
        const QStringList entries = screen.session().fieldGuide().entries();
        for (const QString& apgcode : entries)
            addTile(apgcode);

        const auto places = static_cast<qsizetype>(life::naturalObjects().size());
        const qsizetype others = entries.size() - places;
        QString count = Guide::tr("You have found %1 of %2").arg(m_found.size() - others).arg(places);
        if (others > 0)
            count = Guide::tr("%1, and %2 more besides").arg(count).arg(others);
        QPushButton* close = primaryButton("check", Guide::tr("Close"));
        m_place->setVisible(!screen.session().attempt());
        m_about->setObjectName("about");
        QWidget* details = card({m_picture, m_name, m_rarity, m_about, nullptr, m_place});
        details->setFixedWidth(scaledToText(230));
        QVBoxLayout* column = columnOf(
            {plainLabel(count, "title"), strip({m_list, details}),
             strip({plainLabel(
                        Guide::tr(
                            "Let a pattern run. Whatever it makes is entered here; what you draw is not."),
                        "quiet"),
                    nullptr, close})},
            this);
        column->setContentsMargins(16, 12, 16, 12);
        column->setSpacing(10);
        column->setStretch(1, 1);
        resize(QSize(scaledToText(860), scaledToText(560)).boundedTo(screen.canvas().window()->size()));

        connect(m_list, &QListWidget::currentRowChanged, this, &FieldGuideDialog::showEntry);
        connect(m_place, &QPushButton::clicked, this, &QDialog::accept);
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        close->setDefault(true);
        m_list->setCurrentRow(m_found.isEmpty() ? 0 : static_cast<int>(entries.indexOf(m_found.back())));
        m_list->setFocus();
    }

    QString chosen() const { return m_list->currentItem()->data(Qt::UserRole).toString(); }

private:
    static constexpr int tileSide = 56;
    static constexpr int largeSide = 144;

    QIcon unknownPicture(int side) const
    {
        QPixmap picture(QSize(side, side) * devicePixelRatioF());
        picture.fill(palette().button().color());
        QPainter painter(&picture);
        const int inset = picture.width() / 4;
        themedIcon("help", Qt::gray).paint(&painter, picture.rect().adjusted(inset, inset, -inset, -inset));
        painter.end();
        return untinted(picture);
    }

    void addTile(const QString& apgcode)
    {
        const bool isFound = m_found.contains(apgcode);
        auto* item = new QListWidgetItem(
            isFound ? pictureOfFind(apgcode, tileSide, *this) : unknownPicture(tileSide),
            isFound ? nameOfFind(apgcode) : life::rarityWord(apgcode.toStdString()), m_list);
        item->setData(Qt::UserRole, apgcode);
        item->setSizeHint({scaledToText(92), tileSide + 2 * fontMetrics().height() + 12});
        if (!isFound)
            item->setForeground(Qt::gray);
    }

    void showEntry()
    {
        const QString apgcode = chosen();
        const bool isFound = m_found.contains(apgcode);
        showIcon(m_picture, isFound ? pictureOfFind(apgcode, largeSide, *this) : unknownPicture(largeSide),
                 largeSide);
        m_name->setText(isFound ? nameOfFind(apgcode) : Guide::tr("Not found yet"));
        m_rarity->setText(
            Guide::tr("%1 · %2").arg(kindOfFind(apgcode), life::rarityWord(apgcode.toStdString())));
        m_about->setText(twoSentences(life::describeRarity(apgcode.toStdString()),
                                      isFound ? storyOf(apgcode) : QString()));
        m_place->setEnabled(isFound);
    }

    QStringList m_found;
    QListWidget* m_list = new QListWidget;
    QLabel* m_picture = new QLabel;
    QLabel* m_name = wrappedLabel({}, "figure");
    QLabel* m_rarity = wrappedLabel({}, "heading");
    QLabel* m_about = wrappedLabel();
    QPushButton* m_place = textButton("paste", Guide::tr("Put one on the board"));
};

} // namespace

void showFieldGuide(LifeScreen& screen)
{
    FieldGuideDialog dialog(screen);
    if (dialog.exec() == QDialog::Accepted)
        screen.sandbox().pickUp({life::Snapshot{cellsOfFind(dialog.chosen())}});
    screen.focusBoard();
}

Card cardOfFinds(LifeScreen& screen, const QStringList& apgcodes)
{
    const QString& rarest = apgcodes.back();
    const QString text =
        apgcodes.size() == 1
            ? Guide::tr("It is new in your field guide.")
            : Guide::tr("It is one of %1 new finds in your field guide.").arg(apgcodes.size());
    return {.picture = pictureOfFind(rarest, 48, screen.canvas()),
            .title = Guide::tr("%1 · %2").arg(nameOfFind(rarest), life::rarityWord(rarest.toStdString())),
            .text = text};
}

} // namespace gridcade::app
