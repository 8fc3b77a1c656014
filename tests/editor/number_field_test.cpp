#include "editor/panels/number_field.h"
#include "tests/support/support.h"

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::test;

class NumberFieldTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aNumberIsReadAlikeInEveryLocaleOrNotAtAll()
    {
        for (const char* name : {"en_US", "de_DE", "fr_FR", "de_CH", "en_IN", "ar_EG"}) {
            const QLocale locale(name);
            for (const char* text : {"12.50", "12,50", "12.5", " 012,5 "})
                QCOMPARE(must(readTypedNumber(text, 2, locale)), 12.5);
            for (const char* text : {"1,250.50", "1.250,50", "1 250,5", "1'250.50"})
                QCOMPARE(must(readTypedNumber(text, 2, locale)), 1250.5);
            for (const double number : {-0.05, 1250.0, 1234567.89})
                QCOMPARE(must(readTypedNumber(locale.toString(number, 'f', 2), 2, locale)), number);
            for (const char* text : {"", ".", "1.2.3", "0.500", "1,250,50", "12.5000", "twelve"})
                QVERIFY2(!readTypedNumber(text, 2, locale), text);
            VERIFY_CONTAINS(messageOf(readTypedNumber("2.5", 0, locale)), "not a whole number");
        }
        QCOMPARE(must(readTypedNumber("1.250", 2, QLocale("de_DE"))), 1250.0);
        QCOMPARE(must(readTypedNumber("1,250", 0, QLocale("en_US"))), 1250.0);
        VERIFY_CONTAINS(messageOf(readTypedNumber("1.250", 2, QLocale("en_US"))), "two ways");
    }
};

QTEST_GUILESS_MAIN(NumberFieldTest)
#include "number_field_test.moc"
