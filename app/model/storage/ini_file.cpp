#include "app/model/storage/ini_file.h"

#include "core/base/files.h"

#include <QDir>
#include <QLockFile>

#include <QSettings>
#include <QTemporaryFile>

namespace gridcade::app {
namespace {

QVariantMap valuesIn(const QString& path)
{
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : file.allKeys()) {
        if (!key.isEmpty())
            values[key] = file.value(key);
    }
    return values;
}

bool isDamaged(const QByteArray& raw)
{
    QByteArray line = raw.trimmed();
    if (std::ranges::any_of(line, [](unsigned char letter) { return letter < ' ' && letter != '\t'; }))
        return true;
    if (line.isEmpty() || line.startsWith(';') || line.startsWith('#') ||
        (line.startsWith('[') && line.contains(']')))
        return false;
    const qsizetype quotes = line.replace(R"(\\)", "").replace(R"(\")", "").count('"');
    return line.indexOf('=') < 1 || quotes % 2 != 0;
}

/// Keeps the sound lines of a damaged file, and the whole of it aside, since one stray quote hides all that
/// follows from QSettings. Returns what to tell the user; empty if nothing was wrong.
QString mend(const QString& path)
{
    constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";
    const QByteArray bytes = readFile(path).value_or(QByteArray());
    QByteArrayList lines = bytes.mid(bytes.startsWith(byteOrderMark) ? byteOrderMark.size() : 0).split('\n');
    const auto aside = lines.removeIf(isDamaged) > 0 ? setAside(path) : fail(QString());
    if (!aside)
        return {};
    std::ignore = writeFile(path, lines.join('\n'));
    return IniFile::tr("Some of %1 could not be read. The damaged file is kept as %2.")
        .arg(QFileInfo(path).fileName(), *aside);
}

/// Each value has a line of its own, since line ends in it are escaped.
bool holdsAll(const QByteArray& bytes, qsizetype values)
{
    const auto isValue = [](const QByteArray& line) { return line.contains('='); };
    return bytes.endsWith('\n') && std::ranges::count_if(bytes.split('\n'), isValue) == values;
}

/// QSettings writes only to files, and cuts one short unnoticed when the disk is full. So it gets a
/// temporary file, and what it wrote is checked.
std::optional<QByteArray> encode(const QVariantMap& values, const QString& besidePath)
{
    QTemporaryFile file(besidePath);
    if (!file.open())
        return std::nullopt;
    QSettings scratch(file.fileName(), QSettings::IniFormat);
    scratch.setAtomicSyncRequired(false);
    for (const auto& [key, value] : values.asKeyValueRange())
        scratch.setValue(key, value);
    const qsizetype count = scratch.allKeys().size();
    scratch.sync();
    const QByteArray bytes = readFile(scratch.fileName()).value_or(QByteArray());
    return holdsAll(bytes, count) ? std::optional(bytes) : std::nullopt;
}

} // namespace

IniFile::IniFile(QString path) : m_path(std::move(path))
{
    // The message waits until there is a window to show it.
    if (const QString message = mend(m_path); !message.isEmpty())
        QTimer::singleShot(0, this, [this, message] { Q_EMIT fileErrorOccurred(message); });
    m_values = valuesIn(m_path);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &IniFile::sync);
}

IniFile::~IniFile()
{
    if (!m_unwritten.isEmpty())
        std::ignore = write();
}

void IniFile::setValue(const QString& key, const QVariant& value)
{
    if (m_values.value(key) == value)
        return;
    m_values[key] = m_unwritten[key] = value;
    m_soon.start();
}

void IniFile::sync()
{
    if (m_unwritten.isEmpty()) {
        m_values = valuesIn(m_path);
        return;
    }
    const auto written = write();
    const bool wasFailing = m_isFailing;
    m_isFailing = !written;
    if (m_isFailing && !wasFailing)
        Q_EMIT fileErrorOccurred(written.error().message());
}

Result<void> IniFile::write()
{
    const auto refuse = [this](const QString& cause) { return fail(Error{.cause = cause}, m_path); };
    QFileInfo(m_path).dir().mkpath(".");
    // The lock only keeps two apps from missing each other's changes, which is not worth a frozen window.
    QLockFile lock(m_path + ".lock");
    std::ignore = lock.tryLock(200);
    if (const QFileInfo file(m_path); file.exists() && !file.isReadable())
        return refuse(tr("cannot be read, so it is left as it is"));
    m_values = valuesIn(m_path);
    m_values.insert(m_unwritten);
    const auto bytes = encode(m_values, m_path);
    if (!bytes)
        return refuse(tr("cannot be saved: the disk is full, or the folder is read-only"));
    return writeFile(m_path, *bytes).map([this] { m_unwritten.clear(); });
}

} // namespace gridcade::app
