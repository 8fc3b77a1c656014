#include "app/model/result_words.h"

#include <QLocale>

namespace gridcade::app {
namespace {

struct ResultWords {
    Q_DECLARE_TR_FUNCTIONS(ResultWords)
};

constexpr auto startOfLineToPost = "Gridcade · ";

QString counted(std::int64_t number, const QString& one, const QString& many)
{
    return number == 1 ? one : many.arg(QLocale().toString(number));
}

QString amountOf(const Score& score)
{
    if (score.kind == Score::Kind::Challenge)
        return counted(score.amount, ResultWords::tr("1 cell"), ResultWords::tr("%1 cells"));
    if (score.countsCash())
        return money(score.amount);
    return counted(score.amount, ResultWords::tr("1 point"), ResultWords::tr("%1 points"));
}

QString lengthOf(const Score& score)
{
    if (score.countsCash())
        return counted(score.length, ResultWords::tr("1 day"), ResultWords::tr("%1 days"));
    return counted(score.length, ResultWords::tr("1 move"), ResultWords::tr("%1 moves"));
}

} // namespace

QString money(std::int64_t cents)
{
    const std::int64_t size = std::abs(cents);
    return QString("%1$%2%3%4")
        .arg(cents < 0 ? "−" : "", QLocale().toString(size / 100), QLocale().decimalPoint())
        .arg(size % 100, 2, 10, QChar('0'));
}

QString playerOf(const SharedResult& result)
{
    const QString name = result.player.left(40).simplified();
    return name.isEmpty() ? ResultWords::tr("Someone") : name;
}

QString describeScore(const Score& score)
{
    switch (score.kind) {
    case Score::Kind::Challenge: return ResultWords::tr("Solved with %1").arg(amountOf(score));
    case Score::Kind::Board:
        return (score.isWon ? ResultWords::tr("Won in %1") : ResultWords::tr("Lost after %1"))
            .arg(lengthOf(score));
    case Score::Kind::Run:
        return score.isWon ? ResultWords::tr("Won with %1").arg(amountOf(score))
                           : ResultWords::tr("%1, board %2").arg(amountOf(score)).arg(score.length);
    case Score::Kind::Retro:
        return ResultWords::tr("%1 after %2 (1979 rules)").arg(amountOf(score), lengthOf(score));
    case Score::Kind::Business: break;
    }
    return ResultWords::tr("%1 after %2").arg(amountOf(score), lengthOf(score));
}

QString headlineOfResult(const SharedResult& result, bool isOwn)
{
    const QString who = isOwn ? ResultWords::tr("You") : playerOf(result);
    const Score& score = result.score();
    switch (score.kind) {
    case Score::Kind::Challenge: return ResultWords::tr("%1 solved it with %2").arg(who, amountOf(score));
    case Score::Kind::Board:
        return (score.isWon ? ResultWords::tr("%1 won in %2") : ResultWords::tr("%1 lasted %2"))
            .arg(who, lengthOf(score));
    case Score::Kind::Run:
        return score.isWon ? ResultWords::tr("%1 won with %2").arg(who, amountOf(score))
                           : ResultWords::tr("%1 reached board %2 with %3")
                                 .arg(who, QString::number(score.length), amountOf(score));
    case Score::Kind::Business:
    case Score::Kind::Retro: break;
    }
    return ResultWords::tr("%1 had %2 after %3").arg(who, amountOf(score), lengthOf(score));
}

QString starsAsText(const Score& score)
{
    if (!score.canHaveStars())
        return {};
    return QString("★").repeated(score.stars) + QString("☆").repeated(3 - score.stars);
}

QString helpInWords(const Performance& performance)
{
    return performance.hadHelp ? ResultWords::tr(", with retries or hints") : QString();
}

QString occasionOf(const SharedResult& result, QDate day)
{
    if (result.score().kind == Score::Kind::Retro)
        return ResultWords::tr("By the 1979 rules");
    if (!day.isValid())
        return {};
    const QString what = result.level.game() == GameId::Lemonade ? ResultWords::tr("Town of the day, %1")
                                                                 : ResultWords::tr("Board of the day, %1");
    return what.arg(day.toString(Qt::ISODate));
}

QString lineToPost(const SharedResult& result, QDate day)
{
    return startOfLineToPost + occasionOf(result, day) + " · " + starsAsText(result.score()) + ' ' +
           describeScore(result.score()) + helpInWords(result.performance);
}

bool isLineToPost(const QByteArray& text)
{
    return text.contains(startOfLineToPost);
}

} // namespace gridcade::app
