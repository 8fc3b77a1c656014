// The shipped recordings, the mixer, and which sound goes with what. None of it needs a sound server.
#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/town_bed.h"
#include "app/model/lemonade/lemonade_session.h"
#include "app/ui/audio/mixer.h"
#include "core/base/files.h"
#include "core/level/sharing/export.h"
#include "editor/command_ids.h"
#include "tests/support/app.h"
#include "tests/support/days.h"

#include <QClipboard>
#include <QDirIterator>
#include <QJsonDocument>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QTabBar>
#include <ebur128.h>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;
namespace ids = gridcade::editor::ids;

namespace {

using Frames = std::vector<StereoFrame>;

QJsonObject soundCatalogue()
{
    return readJson("resources/sounds/sounds.json")["sounds"].toObject();
}

Frames decodeWhole(const QString& name)
{
    OggStream stream(name.toStdString());
    Frames frames;
    Mixer::Block block;
    while (const std::size_t count = stream.read(block))
        frames.insert(frames.end(), block.begin(), block.begin() + count);
    return frames;
}

struct Levels {
    double integrated = 0;
    double loudestMoment = -100;
    double truePeak = 0;
};

/// Returns LUFS and dBTP. The script that sets the levels has a meter of its own, so this is a second
/// opinion.
Levels measure(Frames frames)
{
    constexpr std::size_t step = sampleRate / 100;
    frames.resize((frames.size() / step + 1) * step);
    ebur128_state* meter = ebur128_init(2, sampleRate, EBUR128_MODE_I | EBUR128_MODE_TRUE_PEAK);
    Levels levels;
    for (std::size_t start = 0; start < frames.size(); start += step) {
        ebur128_add_frames_float(meter, &frames[start].left, step);
        // Only an effect is judged by its loudest moment, and none is this long.
        if (double moment = 0;
            start < 3 * sampleRate && ebur128_loudness_momentary(meter, &moment) == EBUR128_SUCCESS)
            levels.loudestMoment = std::max(levels.loudestMoment, moment);
    }
    double left = 0;
    double right = 0;
    ebur128_loudness_global(meter, &levels.integrated);
    ebur128_true_peak(meter, 0, &left);
    ebur128_true_peak(meter, 1, &right);
    ebur128_destroy(&meter);
    levels.truePeak = 20 * std::log10(std::max(left, right));
    return levels;
}

/// A click is a sharp bend in the wave. Returns the bend where a loop joins, as a multiple of the sharpest
/// within 50 ms either side.
double bendAtSeam(std::span<const StereoFrame> loop)
{
    const auto at = [&](std::ptrdiff_t index) { return loop[(index + std::ssize(loop)) % std::ssize(loop)]; };
    float seam = 0;
    float nearby = 0;
    for (std::ptrdiff_t index = -sampleRate / 20; index < sampleRate / 20; ++index) {
        float& sharpest = index == -1 || index == 0 ? seam : nearby;
        for (const auto ear : {&StereoFrame::left, &StereoFrame::right})
            sharpest =
                std::max(sharpest, std::abs(at(index - 1).*ear - 2 * at(index).*ear + at(index + 1).*ear));
    }
    return seam / nearby;
}

double decibelsOf(std::span<const StereoFrame> frames)
{
    double energy = 0;
    for (const StereoFrame& frame : frames)
        energy += frame.left * frame.left + frame.right * frame.right;
    return 10 * std::log10(energy / (2.0 * frames.size()));
}

float peakOf(std::span<const StereoFrame> frames)
{
    float peak = 0;
    for (const StereoFrame& frame : frames)
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    return peak;
}

Frames takeBlocks(Mixer& mixer, int blocks)
{
    Frames frames;
    for (int count = 0; count < blocks; ++count)
        std::ranges::copy(mixer.nextBlock(), std::back_inserter(frames));
    return frames;
}

/// Collects the names of the effects that the app asks for.
class EffectLog {
public:
    EffectLog()
    {
        QLoggingCategory::setFilterRules("gridcade.effects.debug=true");
        m_usualHandler =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext& context, const QString& text) {
                if (QByteArray(context.category) == "gridcade.effects")
                    names() << text;
            });
    }
    ~EffectLog()
    {
        qInstallMessageHandler(m_usualHandler);
        QLoggingCategory::setFilterRules({});
    }
    Q_DISABLE_COPY_MOVE(EffectLog)

    static QString during(const std::function<void()>& act)
    {
        names().clear();
        act();
        return names().join(' ');
    }

    /// Runs the commands, and returns what they have played.
    static QString of(Parts& app, const QStringList& commands)
    {
        names().clear();
        for (const QString& command : commands) {
            if (!app.run(command))
                return command + " did not run";
        }
        return names().join(' ');
    }

private:
    static QStringList& names()
    {
        static QStringList played;
        return played;
    }

    QtMessageHandler m_usualHandler;
};

float levelOf(Sound sound, const Parts& app)
{
    const std::vector<Loop> loops = app.services.audio.loops();
    const auto loop = std::ranges::find(loops, sound, &Loop::sound);
    return loop == loops.end() ? 0 : loop->level;
}

} // namespace

class RecordingsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theCodeTheCatalogueAndTheFilesNameTheSameSounds()
    {
        const QRegularExpression named("\\bSound(?: \\w+)?[({]\\s*\"([^\"]*)\"");
        QStringList played;
        for (QDirIterator code(sourcePath("app"), {"*.cpp", "*.h"}, QDir::Files,
                               QDirIterator::Subdirectories);
             code.hasNext();) {
            for (const auto& match : named.globalMatch(QString::fromUtf8(must(readFile(code.next())))))
                played << match.captured(1);
        }
        played.removeDuplicates();
        played.sort();
        QCOMPARE(played, soundCatalogue().keys());

        QStringList shipped;
        QSet<QByteArray> contents;
        qint64 bytes = 0;
        for (QDirIterator files(":/sounds", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            contents << must(readFile(files.next()));
            shipped << files.filePath().section('/', 2).chopped(4);
            bytes += files.fileInfo().size();
        }
        shipped.sort();
        QCOMPARE(shipped, played);
        QCOMPARE(contents.size(), shipped.size());
        QVERIFY(bytes < 4'500'000);
    }

    void effectsAreShortAndAtTheirLevelAndDoNotClick()
    {
        const QJsonObject catalogue = soundCatalogue();
        for (const QString& name : catalogue.keys()) {
            if (!catalogue[name].toObject().contains("parts"))
                continue;
            const Frames frames = decodeWhole(name);
            QVERIFY2(!frames.empty() && std::ssize(frames) < 2 * sampleRate, qPrintable(name));
            const Levels levels = measure(frames);
            const float edge = peakOf(std::array{frames.front(), frames.back()});
            qInfo("%-22s %5.2f s %6.1f LUFS %6.1f dBTP, ends at %.4f", qPrintable(name),
                  static_cast<double>(frames.size()) / sampleRate, levels.loudestMoment, levels.truePeak,
                  edge);
            QVERIFY(std::abs(levels.loudestMoment - catalogue[name]["loudness"].toDouble()) < 1);
            QVERIFY(levels.loudestMoment < -20 && levels.truePeak < -3);
            QVERIFY(edge < 0.01F);
        }
    }

    void loopsAreAtTheirLevelAndHaveNoSeam()
    {
        constexpr double mostBend = 1.5;
        const QJsonObject catalogue = soundCatalogue();
        for (const QString& name : catalogue.keys()) {
            if (catalogue[name].toObject().contains("parts"))
                continue;
            const Frames frames = decodeWhole(name);
            const std::span all(frames);
            const bool isMusic = name.startsWith("music/");
            QVERIFY2(std::ssize(frames) >= (isMusic ? 60 : 10) * sampleRate, qPrintable(name));
            const Levels levels = measure(frames);
            const double bend = bendAtSeam(all);
            const double step =
                decibelsOf(all.first(sampleRate / 200)) - decibelsOf(all.last(sampleRate / 200));
            qInfo("%-15s %5.1f s %6.1f LUFS %6.1f dBTP, seam bends %.2f and steps %+.1f dB", qPrintable(name),
                  static_cast<double>(frames.size()) / sampleRate, levels.integrated, levels.truePeak, bend,
                  step);
            QVERIFY(std::abs(levels.integrated - catalogue[name]["loudness"].toDouble()) < 1);
            QVERIFY(levels.integrated < -20 && levels.truePeak < -3);
            QVERIFY(bend < mostBend && std::abs(step) < 6);
            // The measure must notice a piece that is cut off at its loudest.
            const auto loudest = std::ranges::max_element(all, {}, &StereoFrame::left);
            QVERIFY(!isMusic || bendAtSeam({all.begin(), loudest}) > mostBend);
        }
    }

    void aLoopFadesInGoesRoundExactlyAndFadesOut()
    {
        const Frames crickets = decodeWhole("town/crickets");
        Mixer mixer;
        QVERIFY(!mixer.isSounding());
        mixer.setMix({{.town = 100}, {{Sound("town/crickets"), Channel::Town}}});
        const Frames heard = takeBlocks(mixer, 25 * Mixer::blocksPerSecond);
        QVERIFY(peakOf(std::span(heard).first(sampleRate / 10)) < peakOf(crickets) / 10);
        for (std::size_t index = 2 * sampleRate; index < heard.size(); ++index)
            QCOMPARE(heard[index].right, crickets[index % crickets.size()].right);

        mixer.setMix({{.town = 100}});
        QVERIFY(peakOf(takeBlocks(mixer, Mixer::blocksPerSecond / 2)) > 0 && mixer.isSounding());
        takeBlocks(mixer, Mixer::blocksPerSecond);
        QVERIFY(!mixer.isSounding());
    }

    void eachVolumeScalesOnlyItsOwnChannel()
    {
        const auto peakAt = [](const Volumes& volumes, Channel channel) {
            Mixer mixer;
            Mix mix{volumes};
            if (channel != Channel::Effects)
                mix.loops = {{Sound("town/rain"), channel}};
            mixer.setMix(mix);
            if (channel == Channel::Effects)
                mixer.play(Sound("daleks/blast"));
            return peakOf(takeBlocks(mixer, 50));
        };
        const std::map<Channel, int Volumes::*> volumeOf{{Channel::Effects, &Volumes::effects},
                                                         {Channel::Music, &Volumes::music},
                                                         {Channel::Town, &Volumes::town}};
        for (const auto& [channel, volume] : volumeOf) {
            Volumes volumes{100, 100, 100};
            const float full = peakAt(volumes, channel);
            QVERIFY(full > 0);
            volumes.*volume = 50;
            QCOMPARE(peakAt(volumes, channel), full / 4);
            volumes.*volume = 0;
            QCOMPARE(peakAt(volumes, channel), 0);
        }
    }

    void effectsThatPileUpNeitherSwellNorClip()
    {
        Mixer mixer;
        mixer.setMix({{.effects = 100}});
        for (int sale = 0; sale < 10; ++sale)
            mixer.play(Sound("lemonade/sale"));
        QCOMPARE(peakOf(takeBlocks(mixer, 200)), peakOf(decodeWhole("lemonade/sale")));
        QVERIFY(!mixer.isSounding());

        for (const Sound sound : {Sound("daleks/explosion"), Sound("daleks/crash"), Sound("daleks/blast"),
                                  Sound("daleks/last-stand"), Sound("daleks/won"), Sound("daleks/shove"),
                                  Sound("daleks/step"), Sound("daleks/stopwatch"), Sound("lemonade/sign"),
                                  Sound("lemonade/stand"), Sound("lemonade/star"), Sound("lemonade/won")})
            mixer.play(sound);
        const float peak = peakOf(takeBlocks(mixer, 200));
        QVERIFY2(peak > 0.8F && peak < 1, qPrintable(QString::number(peak)));
    }

    void theBedFollowsCrowdWeatherAndHour()
    {
        QCOMPARE(bedFor({.crowd = 1}).murmur, 0);
        QVERIFY(bedFor({.crowd = 15}).murmur < bedFor({.crowd = 60}).murmur);
        QCOMPARE(bedFor({.crowd = 5000}).murmur, 1);

        const TownBed morning = bedFor({.hour = 8});
        const TownBed noon = bedFor({.hour = 13});
        const TownBed night = bedFor({.hour = 22});
        QVERIFY(morning.birds > noon.birds && noon.birds > 0 && night.birds == 0);
        QVERIFY(morning.crickets == 0 && noon.crickets == 0 && night.crickets == 1);
        QCOMPARE(bedFor({.hour = 22, .temperature = 5}).crickets, 0);

        const TownBed wet = bedFor({.hour = 19, .isRaining = true});
        const TownBed storm = bedFor({.isStormy = true});
        QVERIFY(noon.rain == 0 && wet.rain > 0 && storm.rain > wet.rain);
        QVERIFY(noon.wind < wet.wind && wet.wind < storm.wind);
        QVERIFY(wet.birds == 0 && wet.crickets == 0);

        QCOMPARE(bedFor({.water = 0.05}).sea, 0);
        QVERIFY(bedFor({.water = 0.3}).sea > 0);
        QVERIFY(bedFor({.water = 0.3}).sea < bedFor({.water = 0.3, .isTideIn = true}).sea);
    }

    void musicAndTheTownFollowWhatIsInFront()
    {
        App app;
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        QVERIFY(app.services.audio.loops().empty());
        app.workspace.quickPlay(GameId::Lemonade);
        OpenLevel& town = app.level();
        auto& stand = app.session<LemonadeSession>();
        const auto hearsTown = [&] { return levelOf(Sound("town/wind"), app) > 0; };
        QVERIFY(hearsTown() && levelOf(Sound("music/lemonade"), app) > 0);
        QCOMPARE(levelOf(Sound("town/murmur"), app), 0);

        must(stand.perform(lemonade::Action{lemonade::Verb::Pitcher}));
        must(stand.moveOn());
        while (stand.isStandOpen() && levelOf(Sound("town/murmur"), app) == 0)
            stand.tick();
        QVERIFY(stand.isStandOpen());
        stand.setPace(Pace::Paused);
        QVERIFY(!hearsTown() && levelOf(Sound("music/lemonade"), app) > 0);
        stand.setPace(Pace::Normal);
        QVERIFY(hearsTown());

        app.workspace.quickPlay(GameId::Life);
        QVERIFY(app.services.audio.loops().size() == 1 && levelOf(Sound("music/life"), app) > 0);
        app.workspace.setCurrent(&town);
        QVERIFY(hearsTown());

        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QVERIFY(!hearsTown() && levelOf(Sound("music/lemonade"), app) > 0);
        app.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        QVERIFY(hearsTown());

        Q_EMIT qApp->applicationStateChanged(Qt::ApplicationInactive);
        QVERIFY(app.services.audio.loops().empty());
        Q_EMIT qApp->applicationStateChanged(Qt::ApplicationActive);
        QVERIFY(hearsTown());
        app.window.showHome();
        QVERIFY(app.services.audio.loops().empty());
    }

    void eachActionPlaysItsOwnSoundOnce()
    {
        App app;
        const EffectLog log;
        app.workspace.quickPlay(GameId::Life);
        QCOMPARE(EffectLog::of(app, {"life.step", "life.run", "life.run"}), "life/step life/run life/pause");

        app.workspace.quickPlay(GameId::Lemonade);
        app.screen<LemonadeScreen>().cards().clear();
        QCOMPARE(EffectLog::of(app, {"lemonade.raisePrice"}), "lemonade/price");

        app.open({daleks::Setup{boardFrom({"@.....", "......", "......", ".....D"})}});
        QCOMPARE(EffectLog::of(app, {"daleks.stay"}), "daleks/wait");

        app.level().setEditing(true);
        QCOMPARE(EffectLog::of(app, {"editor.cursorUp", "editor.use"}), "editor/brush");
        QCOMPARE(EffectLog::of(app, {"level.undo", "level.redo"}), "editor/undo editor/redo");
        QCOMPARE(EffectLog::of(app, {"editor.eraser", "editor.use", "editor.use"}),
                 "editor/tool editor/erase");
        QCOMPARE(EffectLog::of(app, {"editor.selectAll", "editor.flipAcross", "editor.cut"}),
                 "editor/select-all editor/flip editor/cut");
        QCOMPARE(EffectLog::of(app, {"editor.paste", "editor.use"}), "editor/take-paste editor/paste");
    }

    void noTwoOptionsOrTurnsShareASound()
    {
        App app;
        const EffectLog log;
        const auto verifyAllDiffer = [&](const QStringList& commands) {
            QStringList heard = EffectLog::of(app, commands).split(' ');
            heard.removeDuplicates();
            QVERIFY2(heard.size() == commands.size() && heard.filter("refuse").isEmpty(),
                     qPrintable(heard.join(' ')));
        };
        app.open({shippedTown("lantern-quay")->town()});
        app.screen<LemonadeScreen>().cards().clear();
        verifyAllDiffer({"lemonade.raisePrice", "lemonade.lowerPrice", "lemonade.moreSugar",
                         "lemonade.lessSugar", "lemonade.moreIce", "lemonade.lessIce"});

        app.workspace.newLevel(GameId::Lemonade);
        verifyAllDiffer({ids::largerBrush, ids::smallerBrush, ids::solidShapes, ids::scatter,
                         ids::mirrorAcross, ids::mirrorDown, ids::nextSelectMode, ids::grid, ids::minimap,
                         ids::showLayer[0], ids::lockLayer[1]});

        app.open({daleks::Setup{boardFrom({"@..", "...", "..D"})}});
        app.level().setEditing(true);
        verifyAllDiffer({ids::selectAll, ids::turnRight, "editor.turnLeft", ids::flipAcross, ids::flipDown});
    }

    void whatTheEditorRefusesSoundsOnlyAsARefusal()
    {
        App app;
        const EffectLog log;
        app.workspace.newLevel(GameId::Lemonade);
        QGuiApplication::clipboard()->clear();
        for (const char* command : {"editor.paste", "editor.turnLeft", "editor.delete"})
            QCOMPARE(EffectLog::of(app, {command}), "editor/refuse");
        QVERIFY(app.run(ids::lockLayer[0]) && app.run(ids::lockLayer[1]));
        QCOMPARE(EffectLog::of(app, {"editor.cursorUp", "editor.use"}), "editor/refuse");
    }

    void homeAnswersEachChoiceWithASound()
    {
        App app;
        const EffectLog log;
        const auto heardFrom = [&](const QString& button) {
            app.window.showHome();
            return EffectLog::during([&] { app.click(button); });
        };
        QCOMPARE(heardFrom("Play Life"), "home/play");
        QCOMPARE(heardFrom("New board"), "home/new-level");
        QGuiApplication::clipboard()->setText(QString::fromLatin1(must(levelToLine({patternFrom("3o!")}))));
        QCOMPARE(heardFrom("Paste a level"), "home/received");
        QGuiApplication::clipboard()->clear();
        QCOMPARE(heardFrom("Paste a level"), "common/notice");
        auto& shelves = dynamic_cast<QTabBar&>(widgetNamed(app.window, "Whose levels"));
        QCOMPARE(EffectLog::during([&] { shelves.setCurrentIndex(1); }), "home/shelf");
    }
};

QTEST_MAIN(RecordingsTest)
#include "recordings_test.moc"
