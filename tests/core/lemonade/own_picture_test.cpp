#include "core/base/deflate.h"
#include "core/base/png.h"
#include "core/lemonade/town/own_picture.h"
#include "tests/support/support.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

QByteArray pngOf(int width, int height)
{
    constexpr std::array<std::uint32_t, 1> palette{0xC8603F};
    return encodePng(Grid<std::uint8_t>(width, height), palette);
}

QByteArray svgOf(const QByteArray& body)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 "
           "9 9'>" +
           body + "</svg>";
}

/// Returns why the SVG is refused, or nothing if it passes.
QString refusalOf(const QByteArray& svg)
{
    const auto checked = checkPicture({.format = OwnType::Format::Svg, .picture = svg});
    return checked ? QString() : checked.error().cause;
}

} // namespace

class OwnPictureTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aFileBecomesATypeThatHoldsIt()
    {
        for (const QByteArray& file : {pngOf(5, 7), svgOf("<circle r='4'/>")}) {
            const OwnType type = must(ownTypeFrom(file, "My Kiosk (2)"));
            QCOMPARE(type.id, "own:my-kiosk-2");
            QCOMPARE(type.name, "My Kiosk (2)");
            QCOMPARE(pictureFileOf(type), file);
            QVERIFY(checkPicture(type));
        }
        QCOMPARE(must(ownTypeFrom(pngOf(1, 1), "?")).id, "own:picture");
        QVERIFY(ownTypeFrom("GIF89a", "a").error().cause.contains("neither"));
    }

    void aPngHasLimitsAndMustBeWhole()
    {
        QVERIFY(ownTypeFrom(pngOf(largestPictureSide, 1), "a"));
        QVERIFY(ownTypeFrom(pngOf(1, largestPictureSide + 1), "a").error().cause.contains("1 by 2049"));
        const QByteArray png = pngOf(4, 4);
        QVERIFY(ownTypeFrom(withPngText(png, "a", QByteArray(mostPictureBytes, 'a')), "a")
                    .error()
                    .cause.contains("512 KB"));
        for (qsizetype length = 0; length < png.size(); ++length) {
            QVERIFY(!checkPicture({.picture = png.left(length).toBase64()}));
            QByteArray changed = png;
            changed[length] = static_cast<char>(png[length] ^ 0x40);
            QVERIFY(!checkPicture({.picture = changed.toBase64()}));
        }
    }

    void whatDrawingProgramsWritePasses()
    {
        QCOMPARE(
            refusalOf(
                "<?xml version='1.0'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd'>" +
                svgOf("<title>Tom &amp; Jo</title><style>.a{fill:url(#b);stroke-dasharray:none}</style>"
                      "<linearGradient id='b'><stop offset='0'/></linearGradient>"
                      "<path id='c' class='a' d='M0 0H4V4Z'/><use xlink:href='#c' fill='url(\"#b\")'/>")),
            "");
    }

    void anSvgMayNeedNothingFromOutside()
    {
        for (const char* body :
             {"<image xlink:href='other.png'/>", "<image href='data:image/png;base64,AAAA'/>",
              "<use xlink:href='other.svg#a'/>", "<use href='other.svg#a'/>",
              "<path fill='url(other.svg#a)'/>", "<path style='fill: URL( \"other.svg\" )'/>",
              "<path fill='&#117;rl(other.svg)'/>", "<path style='fill:\\75rl(other.svg)'/>",
              "<style>@import 'other.css';</style>", "<style>a{fill:u<![CDATA[rl(other.svg)]]>}</style>",
              "<?xml-stylesheet href='other.css'?>", "<script>1</script>", "<foreignObject/>"})
            QVERIFY2(!refusalOf(svgOf(body)).isEmpty(), body);
        for (const QByteArray entity : {"SYSTEM 'other.txt'", "'text'"})
            QVERIFY(refusalOf("<!DOCTYPE svg [<!ENTITY a " + entity + ">]>" + svgOf("<title>&a;</title>"))
                        .contains("entities"));
    }

    void anSvgIsCountedWithEveryCopy()
    {
        QCOMPARE(refusalOf(svgOf(QByteArray("<g/>").repeated(mostSvgElements - 1))), "");
        QVERIFY(refusalOf(svgOf(QByteArray("<g/>").repeated(mostSvgElements))).contains("5000 parts"));
        QByteArray copies = "<g id='n0'/>";
        for (int level = 1; level < 10; ++level)
            copies += "<g id='n" + QByteArray::number(level) + "'>" +
                      ("<use href='#n" + QByteArray::number(level - 1) + "'/>").repeated(10) + "</g>";
        QVERIFY(refusalOf(svgOf(copies)).contains("5000 parts"));

        const QByteArray outline =
            "<path id='a' d='M" + QByteArray("1 ").repeated(mostSvgNumbers / 2 + 1) + "'/>";
        QCOMPARE(refusalOf(svgOf(outline)), "");
        QVERIFY(refusalOf(svgOf(outline + "<use href='#a'/>")).contains("points"));
        QVERIFY(refusalOf(svgOf("<g stroke-dasharray='1'>" + outline + "</g>")).contains("points"));
    }

    void anSvgMayNotNestWithoutEnd()
    {
        const auto nested = [](int depth) {
            return svgOf(QByteArray("<g>").repeated(depth) + QByteArray("</g>").repeated(depth));
        };
        QCOMPARE(refusalOf(nested(deepestSvgNesting - 1)), "");
        QVERIFY(refusalOf(nested(deepestSvgNesting)).contains("nested"));
        QVERIFY(refusalOf(svgOf("<g id='a'><use href='#a'/></g>")).contains("themselves"));
    }

    void aBrokenSvgIsRefused()
    {
        for (const QByteArray& svg :
             {QByteArray(), svgOf("<g>"), QByteArray("<html/>"), svgOf("<title>\xFF</title>"),
              must(gzip(svgOf(""))), svgOf(QByteArray(mostPictureBytes, ' '))})
            QVERIFY(!refusalOf(svg).isEmpty());
    }
};

QTEST_GUILESS_MAIN(OwnPictureTest)
#include "own_picture_test.moc"
