"""Which family reads each program. Written by `python -m tools.program_index`."""

NAMES_BY_FAMILY = {
    "agents": """
        claude codex gemini
    """,
    "data.frameworks": """
        alembic artisan atlas console dbmate diesel django-admin dotnet-ef drizzle-kit drush flask
        flyway goose knex liquibase manage.py migrate mikro-orm mix prisma rails rake sail
        sea-orm-cli sequelize sequelize-cli sqlx supabase symfony symfony-console turso typeorm
        typeorm-ts-node-commonjs typeorm-ts-node-esm wp
    """,
    "data.sql_clients": """
        clickhouse clickhouse-client cockroach cqlsh createdb dropdb duckdb mariadb mariadb-admin
        mycli mysql mysqladmin pg_restore pgcli psql snowsql sqlcmd sqlite sqlite3 sqlplus trino
        usql
    """,
    "data.stores": """
        cypher-shell etcdctl influx kafka-topics kafka-topics.sh keydb-cli mongo mongoimport
        mongorestore mongosh rabbitmqctl redis-cli valkey-cli
    """,
    "filesystem.archives": """
        bsdtar bunzip2 bzcat bzip2 gtar gunzip gzcat gzip pigz tar unxz unzip xz xzcat zcat zip
    """,
    "filesystem.converters": """
        age envsubst ffmpeg gpg gpg2 mariadb-dump mongoexport mysqldump pandoc pg_dump pg_dumpall pv
        rage sops zstd
    """,
    "filesystem.copying": """
        cp ditto gcp gmv install link ln mv
    """,
    "filesystem.patching": """
        apply_patch applypatch patch
    """,
    "filesystem.removal": """
        del-cli gio grm gshred gvfs-trash premove rimraf rm rmdir rmtrash shred srm trash trash-cli
        trash-empty trash-put unlink wipe
    """,
    "filesystem.rsync": """
        rsync
    """,
    "filesystem.writing": """
        chattr chflags chgrp chmod chown dd dos2unix ed ex mkdir nano nvim setfacl sponge ssh-keygen
        sudoedit tee touch truncate unix2dos vi vim
    """,
    "git.cli": """
        bfg git git-filter-repo hub
    """,
    "launchers.batches": """
        gxargs parallel xargs
    """,
    "launchers.interpreters": """
        ash bash cmd cmd.exe dash deno fish ksh node nodejs perl php powershell powershell.exe pwsh
        pwsh.exe py pypy pypy3 python python2 python3 ruby sh ts-node tsx zsh zx
    """,
    "launchers.just": """
        just
    """,
    "launchers.make": """
        cmake gmake make
    """,
    "launchers.mise": """
        mise
    """,
    "launchers.package_scripts": """
        bun npm npm-run-all pnpm run-p run-s yarn
    """,
    "launchers.runners": """
        asdf bundle bunx conda direnv dotenvx hatch java mamba micromamba npx pdm pipenv pipx pixi
        pnpx poetry pyenv rbenv rye uv uvx venv virtualenv
    """,
    "launchers.terminals": """
        concurrently entr expect hyperfine script tmux watch
    """,
    "launchers.wrappers": """
        arch aws-vault busybox bwrap caffeinate chamber chronic chroot chrt corepack cross-env doas
        doppler dotenv env env-cmd fakeroot faketime firejail flock fnm gosu gtimeout infisical
        ionice ltrace nice nix nix-shell nodemon nohup nsenter op pkexec proxychains proxychains4
        rtk runuser sandbox-exec screen setpriv setsid sg shx ssh-agent sshpass stdbuf strace su
        sudo taskset time timeout torsocks toybox unbuffer unshare valgrind watchexec wsl xcrun
        xvfb-run
    """,
    "network.http_clients": """
        aria2c axel curl curl.exe curlie ec2-metadata ec2metadata elinks fetch http https links lynx
        w3m wget wget2 xh xhs
    """,
    "network.remote_shells": """
        adb ansible devcontainer incus limactl lxc multipass parallel-ssh pdsh pssh vagrant
    """,
    "network.sockets": """
        bore cloudflared code devtunnel ffsend frpc ftp localtunnel lt mail mailx msmtp mutt nc
        nc.openbsd nc.traditional ncat neomutt netcat ngrok openssl pagekite pastebinit s-nail scp
        sendmail sftp smee smee-client socat swaks tailscale telnet tmate twilio wgetpaste zrok
    """,
    "network.ssh": """
        ssh
    """,
    "own": """
        strata strata-canary strata-ledger strata-verify
    """,
    "platforms.clouds": """
        aws az azcopy bq doctl gcloud gsutil hcloud linode-cli mc oci openstack rclone s3cmd s5cmd
        scw vultr-cli
    """,
    "platforms.clusters": """
        argocd eksctl flux helm helmfile k3s kops kubecolor kubectl microk8s minikube oc skaffold
        velero
    """,
    "platforms.containers": """
        buildah docker docker-compose finch nerdctl podman podman-compose
    """,
    "platforms.forges": """
        gh glab jira tea
    """,
    "platforms.hosting": """
        convex deployctl eas eas-cli firebase firebase-tools fly flyctl heroku neon neonctl netlify
        netlify-cli ntl pscale railway shopify vc vercel wrangler
    """,
    "platforms.infrastructure": """
        amplify ansible-playbook aws-cdk azd cap cdk cdktf eb kamal nomad pulumi sam serverless sls
        sst terraform terragrunt tofu
    """,
    "platforms.machine": """
        at badblocks batch blkdiscard brew cfdisk chkconfig crontab cryptsetup diskutil fdisk gdisk
        halt hdparm husky init kill killall killall5 launchctl lefthook loginctl lvremove mdadm
        mkdosfs mke2fs mkfs mkfs.btrfs mkfs.exfat mkfs.ext2 mkfs.ext3 mkfs.ext4 mkfs.f2fs mkfs.fat
        mkfs.msdos mkfs.ntfs mkfs.vfat mkfs.xfs mkntfs mkswap newfs newfs_apfs newfs_hfs newfs_msdos
        nvme osascript parted pkill pm2 poweroff pre-commit pvcreate pvremove reboot schtasks sfdisk
        sgdisk shutdown shutdown.exe systemctl systemd-run telinit update-rc.d vgremove wipefs zfs
        zpool
    """,
    "platforms.publishing": """
        anaconda ansible-galaxy cabal cargo changeset choco conan crane dart dotnet fastlane flit
        flutter gem gleam goreleaser gradle gradlew hf huggingface-cli jsr ko lein lerna luarocks
        maturin mvn mvnw np nuget nx oras ovsx pip pip3 pod rebar3 release-it sbt semantic-release
        setup.py skopeo snapcraft stack swift twine vsce wasm-pack
    """,
    "search.finders": """
        bfs fd fdfind find gfind
    """,
    "text.printf": """
        printf
    """,
    "text.printing": """
        [ basename bc cal cksum clear cloc cmp date df dig dirname dirs disown dmesg du echo exa
        expr eza false file free getconf getent go gofmt greadlink groups hash help history host
        hostname id ifconfig jobs journalctl ldd locale locate logname ls lsb_release lsblk lscpu
        lsof man md5 md5sum mdfind mktemp netstat nm nproc nslookup otool pbpaste pgrep pidof ping
        print printenv ps pstree pwd readlink realpath seq sha1sum sha256sum sha512sum shasum
        shellcheck shfmt sleep stat sw_vers test tokei top tput tree true tty type ulimit umask
        uname uptime uuidgen wait wc whereis which who whoami yes
    """,
    "text.stream_editors": """
        awk dasel gawk gsed json mawk nawk plutil sd sed
    """,
    "text.viewers": """
        ack ag base32 base64 bat batcat cat col colordiff column comm cut diff egrep expand fgrep
        fmt fold grep head hexdump iconv join jq json.tool less more nl od paste rev rg sort strings
        tac tail tr uniq xxd yq zgrep
    """,
}
