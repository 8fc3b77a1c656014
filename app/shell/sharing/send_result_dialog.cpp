#include "app/shell/sharing/send_result_dialog.h"

#include "app/model/result_words.h"
#include "app/model/storage/daily_log.h"
#include "app/shell/home/game_card.h"
#include "app/shell/sharing/level_picture.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/base/files.h"
#include "core/level/results/result_export.h"
#include "core/level/sharing/export.h"
#include "core/level/sharing/share_line.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPainter>
#include <QStyle>

namespace gridcade::app {
namespace {

constexpr QSize resultViewSize(1168, 560);
constexpr int resultBorder = 16;
constexpr int resultBandHeight = 112;
constexpr int resultPreviewWidth = 600;

void paintResultBand(QPainter& painter, const QRect& band, const SharedResult& result, const QString& subject)
{
    constexpr int starSide = 84;
    const int stars = result.score().canHaveStars() ? 3 : 0;
    for (int star = 0; star < stars; ++star)
        artIcon(star < result.score().stars ? "town/symbols/star" : "town/symbols/star-empty")
            .paint(&painter, band.right() - (stars - star) * starSide, band.center().y() - starSide / 2,
                   starSide, starSide);
    artIcon("logo").paint(&painter, band.left(), band.top(), band.height(), band.height());

    const QRect room = band.adjusted(band.height() + resultBorder, 0, -stars * starSide - resultBorder, 0);
    writeOnPicture(painter, room, Qt::AlignTop, {40, shared_colours::ink, QFont::Bold},
                   headlineOfResult(result));
    writeOnPicture(painter, room.adjusted(0, 50, 0, 0), Qt::AlignTop, {26, shared_colours::ink},
                   subject + helpInWords(result.performance));
    writeOnPicture(painter, room, Qt::AlignBottom, {20, shared_colours::quietInk},
                   SendResultDialog::tr("Open this picture in Gridcade to watch it, or to beat it"));
}

/// Returns the level's title, with the day or the rules that it was played for.
QString subjectOfResult(const SharedResult& result, QDate day, const QString& game)
{
    const QString title = result.level.credits.title.left(60).simplified();
    const QString name = title.isEmpty() ? game : title;
    const QString occasion = occasionOf(result, day);
    const bool namesDay = day.isValid() && title.contains(day.toString(Qt::ISODate));
    return occasion.isEmpty() || namesDay ? name : name + " · " + occasion;
}

} // namespace

SendResultDialog::SendResultDialog(SharedResult result, Services& services, QWidget* parent)
    : QDialog(parent), m_result(std::move(result)), m_services(services),
      m_day(DailyLog(services.records).dayOf(Records::keyOf(m_result.level))),
      m_view(
          pictureOf(*services.infoOf(m_result.level.game()).makePreview(m_result.level), resultViewSize, 1)),
      m_preview(new QLabel), m_report(wrappedLabel({}, "quiet"))
{
    setWindowTitle(tr("Send my result"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_report->setObjectName("report");
    m_report->setMinimumHeight(2 * fontMetrics().height());
    m_report->setAlignment(Qt::AlignTop);
    report(tr("It holds the level and all your moves, so a friend can watch your game and try to beat it."));

    auto* name = new QLineEdit(m_result.player);
    name->setMaxLength(40);
    name->setAccessibleName(tr("Your name"));
    connect(name, &QLineEdit::textChanged, this, &SendResultDialog::sign);
    sign(m_result.player);

    QPushButton* line = primaryButton("copy", tr("Copy as a &line"));
    QPushButton* file = textButton("picture", tr("Save as a &picture…"));
    QPushButton* post = textButton("send", tr("Copy a &short line to post"));
    QPushButton* close = textButton({}, tr("Close"));
    line->setDefault(true);
    post->setToolTip(plainToolTip(lineToPost(m_result, m_day)));
    connect(line, &QPushButton::clicked, this, &SendResultDialog::copyLine);
    connect(file, &QPushButton::clicked, this, &SendResultDialog::savePicture);
    connect(post, &QPushButton::clicked, this, &SendResultDialog::copyLineToPost);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);

    QVBoxLayout* column = columnOf({m_preview, strip({plainLabel(name->accessibleName()), name}), m_report,
                                    strip({line, file, post, nullptr, close})},
                                   this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(10);
    post->setVisible(m_day.isValid() && m_result.score().kind != Score::Kind::Retro);
    if (m_result.player.isEmpty())
        name->setFocus();
    else
        line->setFocus();
}

void SendResultDialog::sign(const QString& name)
{
    m_result.player = name.simplified();
    QPixmap shown = QPixmap::fromImage(
        picture().scaledToWidth(qRound(resultPreviewWidth * devicePixelRatioF()), Qt::SmoothTransformation));
    shown.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(shown);
    m_preview->setAccessibleName(headlineOfResult(m_result));
}

QImage SendResultDialog::picture() const
{
    QImage image(resultViewSize + QSize(2 * resultBorder, 3 * resultBorder + resultBandHeight),
                 QImage::Format_RGB32);
    image.fill(shared_colours::paper);
    QPainter painter(&image);
    painter.drawPixmap(resultBorder, resultBorder, m_view);
    const QRect band(resultBorder, resultViewSize.height() + 2 * resultBorder, resultViewSize.width(),
                     resultBandHeight);
    paintResultBand(painter, band, m_result,
                    subjectOfResult(m_result, m_day, m_services.infoOf(m_result.level.game()).name));
    return image;
}

void SendResultDialog::report(const QString& text, bool isTrouble)
{
    m_report->setText(text);
    m_report->setProperty("role", isTrouble ? "warning" : "");
    m_report->style()->polish(m_report);
}

void SendResultDialog::noteSent()
{
    m_services.preferences.set(preference::playerName, m_result.player);
    m_services.preferences.set(preference::wasAskedForName, true);
    Q_EMIT sent(m_result);
}

void SendResultDialog::copyLine()
{
    const Result<QByteArray> line = resultToLine(m_result);
    if (!line) {
        report(line.error().message(), true);
        return;
    }
    QGuiApplication::clipboard()->setText(QString::fromLatin1(*line));
    noteSent();
    if (line->size() > longestChatMessage)
        report(tr("Copied. The line has %1 characters, and many chats cut a message at %2, so the picture is "
                  "the safer way.")
                   .arg(grouped(line->size()), grouped(longestChatMessage)),
               true);
    else
        report(tr("Copied. Paste it into a message, and your friend pastes it into Gridcade."));
}

void SendResultDialog::copyLineToPost()
{
    QGuiApplication::clipboard()->setText(lineToPost(m_result, m_day));
    report(tr("Copied: %1").arg(lineToPost(m_result, m_day)));
}

void SendResultDialog::savePicture()
{
    const QString path =
        askWhereToSave(this, {tr("Save the result"), tr("Picture with the result inside (*.png)"), ".png"},
                       {}, tr("%1 result").arg(m_result.level.credits.title), m_services.preferences);
    if (path.isEmpty())
        return;
    const Result<void> written =
        resultInPicture(pngOf(picture()), m_result).and_then([&](const QByteArray& bytes) {
            return writeFile(path, bytes);
        });
    if (!written) {
        report(written.error().message(), true);
        return;
    }
    noteSent();
    report(tr("%1 has your result inside. %2").arg(QFileInfo(path).fileName(), warningAboutPictures()));
}

} // namespace gridcade::app
