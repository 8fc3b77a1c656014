#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/support.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <csignal>
#include <sys/resource.h>

using namespace gridcade;
using namespace gridcade::test;

class BaseTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aFullDiskFailsTheSaveAndKeepsTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.json");
        must(writeFile(path, "old"));

        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tiny{8, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const auto buffered = writeFile(path, QByteArray(100, 'x'));
        const auto direct = writeFile(path, QByteArray(1'000'000, 'x'));
        setrlimit(RLIMIT_FSIZE, &before);

        VERIFY_CONTAINS(messageOf(buffered), path + ": cannot be saved");
        QVERIFY(!direct);
        QCOMPARE(must(readFile(path)), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"level.json"});
    }

    void unreadableFilesNameTheCause()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(messageOf(readFile(folder.path())), "folder");
        VERIFY_CONTAINS(messageOf(readFile(folder.filePath("absent"))), "absent: cannot be opened");
        QFile huge(folder.filePath("huge"));
        QVERIFY(huge.open(QIODevice::WriteOnly));
        QVERIFY(huge.resize(largestFile + 1));
        VERIFY_CONTAINS(messageOf(readFile(huge.fileName())), "256 MB");
    }

    void textReadsTheSameHoweverItWasSaved()
    {
        const QString text = "{“café”\r\n€\r}";
        const std::string wanted = "{“café”\n€\n}";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                    QStringConverter::Utf16BE, QStringConverter::Utf32LE})
            QCOMPARE(
                must(decodeText(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text))),
                wanted);
        QCOMPARE(must(decodeText("{\x93"
                                 "caf\xE9\x94\r\n\x80\r}")),
                 wanted);
        VERIFY_CONTAINS(messageOf(decodeText(QByteArray("ab\nc\0d", 6))), "line 2, column 2");
    }

    void randomNumbersAreFixedForASeed()
    {
        // Seeds are shared between people and releases, so these may never change.
        Random random(1);
        const QList<int> drawn{random.below(1000), random.below(1000), random.below(1000)};
        QCOMPARE(drawn, (QList<int>{556, 350, 428}));
        QVERIFY(Random(1, {0}).next() != Random(1, {1}).next());
    }

    void randomRangesAreEven()
    {
        Random random(2);
        std::array<int, 6> counts{};
        for (int i = 0; i < 60'000; ++i)
            ++counts.at(random.between(-2, 3) + 2);
        for (const int count : counts)
            QVERIFY(std::abs(count - 10'000) < 400);
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "base_test.moc"
