#include "app/shell/manual_page.h"

#include "core/base/files.h"

#include <QFileInfo>
#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

namespace gridcade::app {
namespace {

/// Qt's Markdown has no key caps, so a key passes through it as a link to this address.
constexpr QStringView keyCapLink = u"key:cap";

/// The pictures are taken at this scale, so that they are sharp on a dense screen.
constexpr int pictureDensity = 2;

QString resourceOf(const QUrl& url)
{
    return ':' + url.path();
}

/// Returns whether the app holds what the address names. It holds no page for developers.
bool isInManual(const QUrl& url)
{
    return url.scheme() == "qrc" && QFileInfo(resourceOf(url)).isFile();
}

/// Returns Markdown that reads as exactly this text. A key may be a bracket or a star.
QString escapedForMarkdown(QString text)
{
    static const QRegularExpression punctuation("([[:punct:]])");
    return text.replace(punctuation, R"(\\1)");
}

QString markdownForKey(const QString& id, const CommandRegistry& registry)
{
    const QString key = registry.keyLabel(id);
    // A command that has lost its key is still in its menu, under this name.
    if (key.isEmpty())
        return QString("**%1**").arg(escapedForMarkdown(registry[id].name()));
    // Spaces that do not break make the cap a little wider than its text.
    return QString("[\u00A0%1\u00A0](%2)").arg(escapedForMarkdown(key), keyCapLink);
}

QString withCurrentKeys(QString markdown, const CommandRegistry& registry)
{
    static const QRegularExpression key(R"re(<kbd title="([\w.]+)">.+?</kbd>)re");
    for (auto match = key.match(markdown); match.hasMatch(); match = key.match(markdown)) {
        markdown.replace(match.capturedStart(), match.capturedLength(),
                         markdownForKey(match.captured(1), registry));
    }
    return markdown;
}

/// Returns the name that a forge gives to this heading in a link.
QString anchorOfHeading(const QString& heading)
{
    static const QRegularExpression unwanted(R"([^\w -])");
    return heading.toLower().remove(unwanted).replace(' ', '-');
}

/// Returns a selection for each run of text in one format, and for each picture.
QList<QTextCursor> runsOf(QTextDocument& document)
{
    QList<QTextCursor> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCursor run(block);
            run.setPosition(block.position() + range.start);
            run.setPosition(run.position() + range.length, QTextCursor::KeepAnchor);
            runs << run;
        }
    }
    return runs;
}

/// Qt would shrink a picture without smoothing it, so it is given one of just the size that is shown.
void fitPicture(QTextCursor& run, const QUrl& page, const PageLook& look)
{
    QTextImageFormat format = run.charFormat().toImageFormat();
    const QUrl url = page.resolved(format.name());
    // A picture that kept its 256 colours would be dithered as it shrank.
    const QImage original = QImage(resourceOf(url)).convertToFormat(QImage::Format_RGB32);
    const int width = std::min(original.width() / pictureDensity, look.pictureWidth);
    const QImage fitted = original.scaledToWidth(qRound(width * look.pixelRatio), Qt::SmoothTransformation);
    run.document()->addResource(QTextDocument::ImageResource, url, fitted);
    format.setName(url.toString());
    format.setWidth(width);
    format.setHeight(fitted.height() / look.pixelRatio);
    run.setCharFormat(format);

    QTextBlockFormat paragraph = run.blockFormat();
    paragraph.setLineHeight(0, QTextBlockFormat::SingleHeight);
    if (!run.currentTable())
        paragraph.setBottomMargin(14);
    run.setBlockFormat(paragraph);
}

void styleLink(QTextCursor& run, const QUrl& page, const QPalette& palette)
{
    QTextCharFormat format = run.charFormat();
    const QString target = format.anchorHref();
    if (target == keyCapLink || !isInManual(page.resolved(target))) {
        format.setAnchor(false);
        format.clearProperty(QTextFormat::AnchorHref);
        format.clearForeground();
    } else {
        format.setForeground(palette.link());
    }
    format.setFontUnderline(format.isAnchor());
    if (target == keyCapLink) {
        format.setFontWeight(QFont::Bold);
        format.setBackground(palette.button());
    }
    run.setCharFormat(format);
}

/// The system's font for code may have any size, and its wide letters look large even at the text's.
void styleCode(QTextCursor& run, const QFont& text)
{
    QTextCharFormat smaller;
    smaller.setFontPointSize(text.pointSizeF() * 0.9);
    run.mergeCharFormat(smaller);
}

/// Markdown's own paragraphs are cramped, and its code does not wrap.
void styleBlock(const QTextBlock& block, const QPalette& palette)
{
    QTextCursor cursor(block);
    if (cursor.currentTable())
        return;
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 22);
        format.setBottomMargin(6);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOfHeading(block.text())});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette.window());
        format.setNonBreakableLines(false);
    } else {
        format.setTopMargin(block.textList() ? 3 : 9);
        format.setBottomMargin(block.textList() ? 3 : 9);
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

/// Markdown's own tables are cramped and heavily ruled. These have only a thin line under each row.
void styleTable(QTextTable& table, const QPalette& palette)
{
    // Markdown has no table without a row of headings, so one that wants none leaves them empty.
    if (table.cellAt(0, 0).firstCursorPosition().block().text().isEmpty())
        table.removeRows(0, 1);
    QTextTableFormat format = table.format();
    format.setCellPadding(6);
    format.setCellSpacing(0);
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat ruled = cell.format().toTableCellFormat();
            ruled.setBottomBorder(1);
            ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBottomBorderBrush(palette.mid());
            cell.setFormat(ruled);
        }
    }
}

} // namespace

QUrl manualUrl(const QString& path)
{
    return {"qrc:/docs/" + path};
}

std::unique_ptr<QTextDocument> typesetPage(const QUrl& page, const PageLook& look,
                                           const CommandRegistry& registry)
{
    const QString markdown = QString::fromUtf8(readFile(resourceOf(page)).value_or(QByteArray()));
    auto document = std::make_unique<QTextDocument>();
    document->setUndoRedoEnabled(false);
    document->setDefaultFont(look.font);
    document->setIndentWidth(26);
    document->setMarkdown(withCurrentKeys(markdown.section("\n## For developers\n", 0, 0), registry));
    document->setDocumentMargin(18);

    for (QTextBlock block = document->begin(); block.isValid(); block = block.next())
        styleBlock(block, look.palette);
    for (QTextCursor& run : runsOf(*document)) {
        if (run.charFormat().isImageFormat())
            fitPicture(run, page, look);
        else if (!run.charFormat().anchorHref().isEmpty())
            styleLink(run, page, look.palette);
        if (run.charFormat().hasProperty(QTextFormat::FontFamilies))
            styleCode(run, look.font);
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, look.palette);
    }
    return document;
}

} // namespace gridcade::app
