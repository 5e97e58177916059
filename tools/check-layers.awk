# The rules of tools/check-layers. Reads "symbol FILE: NAME TYPE" and "include FILE HEADER", and
# prints a "FOLDER FOLDER" line for each use of one folder by another.

BEGIN {
    library["sqlite3"] = "^sqlite3_"
    library["libcurl"] = "^curl_"
    library["gmime-3.0"] = "^(g_mime_|internet_address_)"
    library["libarchive"] = "^archive_"
    library["libxml-2.0"] = "^(xml|html)[A-Z]"
    library["libdeflate"] = "^libdeflate_"
    library["jansson"] = "^json_"
    library["libmicrohttpd"] = "^MHD_"
    library["libsodium"] = "^(sodium|crypto|randombytes)_"

    terminal = "stdin|stdout|stderr|(__)?v?printf(_chk)?|puts|putchar|perror|g_print(err)?"
    files = "(__)?f?(open|read|write)(64)?(_chk|_2)?|g_(file|dir|spawn)_.*|text_read_file|(g_)?getenv"
    clock = "time|clock_gettime|gettimeofday|g_get_(real|monotonic)_time|g_timer_.*|g_date_time_new_now.*"
    chance = "s?rand(om)?|getrandom|g_rand(om)?_.*"
    barred["engine"] = barred["format"] = "^(" terminal "|" files "|" clock "|" chance ")$"
    barred["store"] = barred["mail"] = "^(" terminal ")$"
    barred["service"] = "^(" terminal "|letter_.*|g_option_.*)$"
    # These would make or change an error without its Message.
    barred_everywhere = "^g_(prefix_error.*|propagate_prefixed_error|set_error.*|error_new|error_new_valist)$"

    ways_in = "^src/front/(letters|cron|shell|web)$"
    # The tables through which the rest reaches the house rules, which lie above it.
    tables = "^house_(rules|formats)$"

    for (i = split(allowed, rows, ";"); i > 0; i--)
        for (j = split(rows[i], words, /:? +|:$/); j > 0; j--)
            may[words[1], words[j]] = 1
}

function folder_of(file) {
    sub(/\/[^\/]*$/, "", file)
    while (sub(/[^\/.]+\/\.\.(\/|$)/, "", file))
        continue
    sub(/\/$/, "", file)
    return file
}

function layer_of(path,    parts) {
    sub(/^(src|include\/galaxy|galaxy)\//, "", path)
    split(path, parts, "/")
    return parts[1]
}

function refuse(file, what, why) {
    sub(/\.o$/, ".c", file)
    printf "%s uses %s: %s\n", file, what, why > "/dev/stderr"
    failed = 1
}

function check_part(file, what, part) {
    if (!((layer_of(file), part) in may))
        refuse(file, what, layer_of(file) " may not use " part)
}

function check_use(file, what, other,    from, to) {
    from = folder_of(file)
    to = folder_of(other)
    # A value that a service has returned is freed by whoever made it.
    if (what !~ /_free$/ || layer_of(file) != "front")
        check_part(file, what, layer_of(to))
    if (to ~ ways_in && to != from)
        refuse(file, what, "only a program's main may use a way in")
    if (from != to && what !~ tables)
        print from, to
}

$1 == "include" && $3 ~ /^galaxy\// { check_part($2, $3, layer_of($3)) }
$1 == "include" && $3 ~ /^\.\./ && $2 !~ /^src\/main\// { check_use($2, $3, folder_of($2) "/" $3) }
$1 == "symbol" { sub(/:$/, "", $2) }
$1 == "symbol" && $4 == "U" { user[++needs] = $2; needed[needs] = $3 }
$1 == "symbol" && $4 != "U" { home[$3] = $2 }

END {
    for (i = 1; i <= needs; i++) {
        layer = layer_of(user[i])
        if (needed[i] ~ barred_everywhere || (layer in barred && needed[i] ~ barred[layer]))
            refuse(user[i], needed[i], "that is barred from " layer)
        if (needed[i] in home) {
            check_use(user[i], needed[i], home[needed[i]])
            continue
        }
        for (name in library)
            if (needed[i] ~ library[name])
                check_part(user[i], needed[i], name)
    }
    exit failed
}
