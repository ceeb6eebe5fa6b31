"""Options as real programs list them. Written by `python -m tools.check_programs`.

Each program has the version that was checked, its global options, and those of its subcommands.
"""

CHECKED: dict[str, tuple[str, str, str]] = {
    "age": (
        "1.1.1",
        """
            --armor --decrypt --encrypt --identity= --output= --passphrase --recipient=
            --recipients-file= -R= -a -d -e -i= -o= -p -r=
        """,
        "",
    ),
    "alembic": (
        "1.20.1",
        """
            --config= --help --name= --quiet --raiseerr --version -c= -h -n= -q -x=
        """,
        """
            --sql --tag=
        """,
    ),
    "ansible": (
        "2.19.15",
        """
            --args= --ask-become-pass --ask-pass --ask-vault-pass --ask-vault-password --background=
            --become --become-method= --become-pass-file= --become-password-file= --become-user=
            --check --conn-pass-file= --connection= --connection-password-file= --diff --extra-vars=
            --flush-cache --forks= --help --inventory= --inventory-file= --key-file= --limit=
            --list-hosts --module-name= --module-path= --one-line --playbook-dir= --poll=
            --private-key= --scp-extra-args= --sftp-extra-args= --ssh-common-args= --ssh-extra-args=
            --task-timeout= --timeout= --tree= --user= --vault-id= --vault-pass-file=
            --vault-password-file= --verbose --version -B= -C -D -J -K -M= -P= -T= -a= -b -c= -e=
            -f= -h -i= -k -l= -m= -o -t= -u= -v
        """,
        "",
    ),
    "ansible-playbook": (
        "2.19.15",
        """
            --ask-become-pass --ask-pass --ask-vault-pass --ask-vault-password --become
            --become-method= --become-pass-file= --become-password-file= --become-user= --check
            --conn-pass-file= --connection= --connection-password-file= --diff --extra-vars=
            --flush-cache --force-handlers --forks= --help --inventory= --inventory-file=
            --key-file= --limit= --list-hosts --list-tags --list-tasks --module-path= --private-key=
            --scp-extra-args= --sftp-extra-args= --skip-tags= --ssh-common-args= --ssh-extra-args=
            --start-at-task= --step --syntax-check --tags= --timeout= --user= --vault-id=
            --vault-pass-file= --vault-password-file= --verbose --version -C -D -J -K -M= -T= -b -c=
            -e= -f= -h -i= -k -l= -t= -u= -v
        """,
        "",
    ),
    "aria2c": (
        "1.36.0",
        """
            --check-integrity+ --continue+ --dht-listen-addr6= --dht-listen-port= --dir=
            --enable-dht+ --enable-dht6+ --file-allocation= --force-sequential+ --ftp-passwd=
            --ftp-user= --help+ --http-passwd= --http-user= --input-file= --listen-port=
            --load-cookies= --log= --max-concurrent-downloads= --max-connection-per-server=
            --max-overall-upload-limit= --max-upload-limit= --metalink-file= --min-split-size=
            --out= --show-files+ --split= --torrent-file= --version -M= -S~ -T= -V~ -Z~ -c~ -d= -h~
            -i= -j= -k= -l= -o= -s= -u= -v -x=
        """,
        "",
    ),
    "aws": (
        "a build with no version",
        """
            --ca-bundle= --cli-connect-timeout= --cli-read-timeout= --color= --debug --endpoint-url=
            --no-paginate --no-sign-request --no-verify-ssl --output= --profile= --query= --region=
            --v2-debug --version=
        """,
        """
            --acl= --alarm-configuration= --backup-vault-name= --body~ --bucket= --cache-control=
            --capabilities= --case-conflict~ --change-batch= --checksum-algorithm= --checksum-crc32=
            --checksum-crc32-c= --checksum-crc64-nvme= --checksum-md5= --checksum-mode~
            --checksum-sha1= --checksum-sha256= --checksum-sha512= --checksum-xxhash128=
            --checksum-xxhash3= --checksum-xxhash64= --cli-input-json~ --cloud-watch-output-config~
            --cluster~ --command~ --comment~ --container~ --content-disposition= --content-encoding=
            --content-language= --content-length= --content-md5= --content-type= --database~
            --delete~ --document-hash= --document-hash-type= --document-name~ --document-version~
            --dryrun --exact-timestamps --exclude~ --expected-bucket-owner= --expires=
            --fail-on-empty-changeset --force --force-delete-without-recovery
            --force-glacier-transfer --force-upload --format-records-as= --generate-cli-skeleton~
            --grant-full-control= --grant-read= --grant-read-acp= --grant-write-acp= --grants~
            --hosted-zone-id= --if-match= --if-none-match= --ignore-glacier-warnings --image-id=
            --include~ --instance-ids~ --interactive --key= --kms-key-id= --log-group-name=
            --max-concurrency= --max-errors= --message~ --message-attributes=
            --message-deduplication-id= --message-group-id= --message-structure= --metadata~
            --metadata-directive= --mfa= --no-execute-changeset --no-fail-on-empty-changeset
            --no-force-delete-without-recovery --no-guess-mime-type --no-progress --non-interactive
            --notification-arns= --notification-config~ --object-lock-legal-hold-status=
            --object-lock-mode= --object-lock-retain-until-date= --only-show-errors
            --output-s3-bucket-name~ --output-s3-key-prefix~ --output-s3-region= --page-size~
            --parameter-overrides~ --parameters~ --phone-number~ --queue-url= --quiet
            --recovery-point-arn= --recovery-window-in-days~ --recursive --request-payer=
            --resource-arn~ --result-set-options= --role-arn= --s3-bucket= --s3-prefix= --schema=
            --secret-arn~ --secret-id~ --server-side-encryption= --service-role-arn~ --size-only
            --source-region= --sql~ --sse= --sse-c~ --sse-c-copy-source= --sse-c-copy-source-key~
            --sse-c-key~ --sse-customer-algorithm= --sse-customer-key= --sse-customer-key-md5=
            --sse-kms-key-id= --ssekms-encryption-context= --ssekms-key-id= --stack-name=
            --storage-class~ --subject= --tagging= --tags~ --target-arn= --targets~ --task=
            --template-file~ --timeout-seconds= --topic-arn~ --transaction-id~ --user-name~
            --website-redirect= --website-redirect-location= --write-offset-bytes=
        """,
    ),
    "axel": (
        "2.17.11",
        """
            --alternate --header= --help --insecure --ipv4 --ipv6 --max-redirect= --max-speed=
            --no-clobber --no-proxy --num-connections= --output= --percentage --quiet --search+
            --timeout= --user-agent= --verbose --version
        """,
        "",
    ),
    "b2": (
        "5.0.2",
        """
            --help --no-progress --threads= -h
        """,
        """
            --allow-empty-source --bypass-governance --cache-control= --compare-threshold=
            --compare-versions= --content-disposition= --content-encoding= --content-language=
            --content-type= --custom-upload-timestamp= --delete
            --destination-server-side-encryption= --destination-server-side-encryption-algorithm=
            --download-threads= --dry-run --exclude= --exclude-all-symlinks --exclude-dir-regex=
            --exclude-if-modified-after= --exclude-if-uploaded-after= --exclude-regex= --expires=
            --fail-fast --file-retention-mode= --include= --include-regex= --incremental-mode
            --info= --keep-days= --legal-hold= --max-download-streams-per-file= --min-part-size=
            --queue-size= --recursive --replace-newer --retain-until= --sha1=
            --skip-hash-verification --skip-newer --source-server-side-encryption=
            --source-server-side-encryption-algorithm= --sync-threads= --upload-threads= --versions
            --with-wildcard --write-buffer-size= -r
        """,
    ),
    "blkdiscard": (
        "2.38.1",
        """
            --force --help --length= --offset= --secure --step= --verbose --version --zeroout -V -f
            -h -l= -o= -p= -s -v -z
        """,
        "",
    ),
    "borgmatic": (
        "2.1.10",
        """
            --after-actions~ --after-backup~ --after-check~ --after-compact~ --after-everything~
            --after-extract~ --after-prune~ --apprise.fail.body= --apprise.fail.title=
            --apprise.finish.body= --apprise.finish.title= --apprise.log.body= --apprise.log.title=
            --apprise.logs-size-limit= --apprise.no-send-logs --apprise.send-logs
            --apprise.services= --apprise.start.body= --apprise.start.title= --apprise.states~
            --archive-hostname= --archive-name-format= --archive-username= --atime --bash-completion
            --before-actions~ --before-backup~ --before-check~ --before-compact~
            --before-everything~ --before-extract~ --before-prune~ --birthtime
            --bootstrap.no-store-config-files --bootstrap.store-config-files --borg-base-directory=
            --borg-cache-directory= --borg-config-directory= --borg-exit-codes=
            --borg-files-cache-ttl= --borg-key-file= --borg-keys-directory=
            --borg-security-directory= --borgmatic-source-directory= --btrfs.btrfs-command=
            --btrfs.findmnt-command= --check-i-know-what-i-am-doing --check-last=
            --check-repositories~ --checkpoint-interval= --checkpoint-volume= --checks~
            --chunker-params= --color --commands~ --compact-threshold= --compression= --config=
            --constants= --container.secrets-directory= --cronitor.ping-url= --ctime
            --debug-passphrase --default-actions --display-passphrase --dry-run
            --encryption-passcommand= --encryption-passphrase= --exclude-caches --exclude-from~
            --exclude-if-present~ --exclude-nodump --exclude-patterns~
            --extra-borg-options.break-lock= --extra-borg-options.check=
            --extra-borg-options.compact= --extra-borg-options.create= --extra-borg-options.delete=
            --extra-borg-options.export-tar= --extra-borg-options.extract=
            --extra-borg-options.info= --extra-borg-options.init=
            --extra-borg-options.key-change-passphrase= --extra-borg-options.key-export=
            --extra-borg-options.key-import= --extra-borg-options.list= --extra-borg-options.mount=
            --extra-borg-options.prune= --extra-borg-options.recreate= --extra-borg-options.rename=
            --extra-borg-options.repo-create= --extra-borg-options.repo-delete=
            --extra-borg-options.repo-info= --extra-borg-options.repo-list=
            --extra-borg-options.transfer= --extra-borg-options.umount= --files-cache=
            --files-changed= --fish-completion --flags --healthchecks.create-slug
            --healthchecks.no-create-slug --healthchecks.no-send-logs --healthchecks.no-verify-tls
            --healthchecks.ping-body-limit= --healthchecks.ping-url= --healthchecks.send-logs
            --healthchecks.states~ --healthchecks.verify-tls --help --influxdb-databases=
            --keep-13weekly= --keep-3monthly= --keep-daily= --keep-exclude-tags --keep-hourly=
            --keep-minutely= --keep-monthly= --keep-secondly= --keep-weekly= --keep-within=
            --keep-yearly= --keepassxc.ask-for-password --keepassxc.keepassxc-cli-command=
            --keepassxc.key-file= --keepassxc.no-ask-for-password --keepassxc.secret-tool-command=
            --keepassxc.yubikey= --local-path= --lock-wait= --log-file= --log-file-format=
            --log-file-verbosity= --log-json --loki.labels= --loki.no-send-logs --loki.send-logs
            --loki.tls.cert-path= --loki.tls.key-path= --loki.url= --lvm.lsblk-command=
            --lvm.lvcreate-command= --lvm.lvremove-command= --lvm.lvs-command= --lvm.mount-command=
            --lvm.snapshot-size= --lvm.umount-command= --mariadb-databases~ --mongodb-databases=
            --monitoring-verbosity= --msgpack-version-check --mysql-databases~ --no-apprise
            --no-atime --no-birthtime --no-bootstrap --no-btrfs --no-check-i-know-what-i-am-doing
            --no-color --no-constants --no-container --no-cronitor --no-ctime --no-debug-passphrase
            --no-default-actions --no-display-passphrase --no-environment-interpolation
            --no-exclude-caches --no-exclude-nodump --no-extra-borg-options --no-flags
            --no-healthchecks --no-keep-exclude-tags --no-keepassxc --no-log-json --no-loki --no-lvm
            --no-msgpack-version-check --no-ntfy --no-numeric-ids --no-one-file-system
            --no-onepassword --no-pagerduty --no-pushover --no-quick-statistics --no-read-special
            --no-relocated-repo-access-is-ok --no-sentry --no-source-directories-must-exist
            --no-systemd --no-unknown-unencrypted-repo-access-is-ok
            --no-unsafe-skip-path-validation-before-create --no-uptime-kuma --no-use-chunks-archive
            --no-watchgoose --no-zabbix --no-zfs --ntfy.access-token= --ntfy.fail.message=
            --ntfy.fail.priority= --ntfy.fail.tags= --ntfy.fail.title= --ntfy.finish.message=
            --ntfy.finish.priority= --ntfy.finish.tags= --ntfy.finish.title= --ntfy.password=
            --ntfy.server= --ntfy.start.message= --ntfy.start.priority= --ntfy.start.tags=
            --ntfy.start.title= --ntfy.states~ --ntfy.topic= --ntfy.username= --numeric-ids
            --on-error~ --one-file-system --onepassword.op-command= --openldap-databases=
            --override= --pagerduty.integration-key= --pagerduty.no-send-logs --pagerduty.send-logs
            --patterns~ --patterns-from~ --postgresql-databases= --prefix= --pushover.fail.device=
            --pushover.fail.expire= --pushover.fail.html --pushover.fail.message=
            --pushover.fail.no-html --pushover.fail.priority= --pushover.fail.retry=
            --pushover.fail.sound= --pushover.fail.title= --pushover.fail.ttl= --pushover.fail.url=
            --pushover.fail.url-title= --pushover.finish.device= --pushover.finish.expire=
            --pushover.finish.html --pushover.finish.message= --pushover.finish.no-html
            --pushover.finish.priority= --pushover.finish.retry= --pushover.finish.sound=
            --pushover.finish.title= --pushover.finish.ttl= --pushover.finish.url=
            --pushover.finish.url-title= --pushover.start.device= --pushover.start.expire=
            --pushover.start.html --pushover.start.message= --pushover.start.no-html
            --pushover.start.priority= --pushover.start.retry= --pushover.start.sound=
            --pushover.start.title= --pushover.start.ttl= --pushover.start.url=
            --pushover.start.url-title= --pushover.states~ --pushover.token= --pushover.user=
            --quick-statistics --read-special --recompress= --relocated-repo-access-is-ok
            --remote-path= --repositories= --retries= --retry-wait= --sentry.data-source-name-url=
            --sentry.environment= --sentry.monitor-slug= --sentry.states~ --skip-actions~
            --source-directories~ --source-directories-must-exist --sqlite-databases= --ssh-command=
            --syslog-verbosity= --systemd.encrypted-credentials-directory=
            --systemd.systemd-creds-command= --temporary-directory= --umask=
            --unknown-unencrypted-repo-access-is-ok --unsafe-skip-path-validation-before-create
            --upload-buffer-size= --upload-rate-limit= --uptime-kuma.no-verify-tls
            --uptime-kuma.push-url= --uptime-kuma.states~ --uptime-kuma.verify-tls
            --use-chunks-archive --user-runtime-directory= --user-state-directory= --verbosity=
            --version --watchgoose.create-slug --watchgoose.no-create-slug --watchgoose.no-send-logs
            --watchgoose.no-verify-tls --watchgoose.ping-body-limit= --watchgoose.ping-url=
            --watchgoose.send-logs --watchgoose.states~ --watchgoose.verify-tls --working-directory=
            --zabbix.api-key= --zabbix.fail.value= --zabbix.finish.value= --zabbix.host=
            --zabbix.itemid= --zabbix.key= --zabbix.password= --zabbix.server= --zabbix.start.value=
            --zabbix.states~ --zabbix.username= --zfs.mount-command= --zfs.umount-command=
            --zfs.zfs-command= -c= -h -n -v=
        """,
        """
            --archive= --cache-only --first= --force --glob-archives= --keep-security-info --last=
            --list --match-archives= --newer= --newest= --older= --oldest= --repository=
            --save-space --sort-by= --stats -a~
        """,
    ),
    "buildah": (
        "1.28.2",
        """
            --cgroup-manager= --help --log-level= --registries-conf= --registries-conf-dir= --root=
            --runroot= --short-name-alias-conf= --storage-driver= --storage-opt= --userns-gid-map=
            --userns-uid-map= --version -h -v~
        """,
        """
            --add-history --add-host= --all --all-platforms --annotation= --arch= --authfile=
            --build-arg= --build-context= --cache-from= --cache-to= --cache-ttl= --cap-add=
            --cap-drop= --cert-dir= --cgroup-parent= --cgroupns= --compress --compression-format=
            --compression-level= --contextdir= --cpp-flag= --cpu-period= --cpu-quota= --cpu-shares=
            --cpuset-cpus= --cpuset-mems= --creds~ --decryption-key= --device= --digestfile=
            --disable-compression --disable-content-trust --dns= --dns-option= --dns-search=
            --encrypt-layer= --encryption-key= --env= --force-rm --format= --from= --hooks-dir=
            --hostname= --http-proxy --identity-label --ignorefile= --iidfile= --ipc= --isolation=
            --jobs= --label= --layers --logfile= --logsplit --manifest= --memory= --memory-swap=
            --mount= --network= --no-cache --no-hosts --no-pivot --omit-history --os= --os-feature=
            --os-version= --output= --pid= --platform= --quiet --remove-signatures --retry=
            --retry-delay= --rm --runtime= --runtime-flag= --secret= --security-opt= --shm-size=
            --sign-by= --skip-unused-stages --squash --ssh= --stdin --tag= --target= --terminal
            --timestamp= --tls-verify --ulimit= --unsetenv= --userns= --userns-gid-map-group=
            --userns-uid-map-user= --uts= --variant= --volume= --workingdir= -D -c~ -e~ -f~ -m~ -o~
            -q -t~
        """,
    ),
    "bw": (
        "2026.6.0",
        """
            --cleanexit --help --nointeraction --pretty --quiet --raw --response --session=
            --version -h -v
        """,
        """
            --itemid= --organizationid= --permanent -p
        """,
    ),
    "bwrap": (
        "0.12.0",
        """
            --add-seccomp-fd= --args= --argv0= --as-pid-1 --assert-userns-disabled --bind=
            --bind-data= --bind-fd= --bind-try= --block-fd= --cap-add= --cap-drop= --chdir= --chmod=
            --clearenv --dev= --dev-bind= --dev-bind-try= --die-with-parent --dir= --disable-userns
            --exec-label= --file= --file-label= --gid= --help --hostname= --info-fd=
            --json-status-fd= --level-prefix --lock-file= --mqueue= --new-session
            --not-a-security-boundary --overlay= --overlay-src= --perms= --pidns= --proc=
            --remount-ro= --ro-bind= --ro-bind-data= --ro-bind-fd= --ro-bind-try= --ro-overlay=
            --seccomp= --setenv= --share-net --size= --symlink= --sync-fd= --tmp-overlay= --tmpfs=
            --uid= --unsetenv= --unshare-all --unshare-cgroup --unshare-cgroup-try --unshare-ipc
            --unshare-net --unshare-pid --unshare-user --unshare-user-try --unshare-uts --userns=
            --userns-block-fd= --userns2= --version
        """,
        "",
    ),
    "c8": (
        "12.0.0",
        """
            --100 --all --allowExternal --branches= --check-coverage --clean --config~ --exclude~
            --exclude-after-remap --exclude-node-modules --experimental-monocart --extension~
            --functions= --help --include~ --lines= --merge-async --omit-relative --per-file
            --report-dir~ --reporter~ --reports-dir~ --resolve~ --skip-full --src= --statements=
            --temp-directory~ --version --wrapper-length= -a -c~ -e~ -n~ -o~ -r~ -x~
        """,
        "",
    ),
    "cdk": (
        "2.1149.0",
        """
            --all --app= --asset-metadata --build= --ca-bundle-path= --ci --color --concurrency=
            --context= --debug --debug-app --debug-cli --ec2creds --exclusively --express --force
            --help --ignore-errors --lookups --no-color --notices --output= --path-metadata
            --plugin= --profile= --proxy= --region= --role-arn= --staging~ --strict --telemetry
            --telemetry-file= --trace --unstable= --verbose --version --version-reporting --yes -a=
            -c= -e -f -h -i -o= -p= -r= -v -y
        """,
        """
            --asset-build-concurrency= --asset-parallelism --asset-prebuild --build-exclude=
            --change-set-name= --execute --hotswap --hotswap-ecs-maximum-healthy-percent=
            --hotswap-ecs-minimum-healthy-percent= --hotswap-ecs-stabilization-timeout-seco=
            --hotswap-fallback --ignore-no-stacks --import-existing-resources --logs~ --method=
            --monitoring-time-minutes~ --notification-arns= --outputs-file= --parameters=
            --previous-parameters --progress= --require-approval= --revert-drift --rollback~
            --rollback-trigger-alarm-arns= --tags= --toolkit-stack-name= --watch -E~ -O~ -m~ -t~
        """,
    ),
    "celery": (
        "5.7.0",
        """
            --app= --broker= --config= --exclude-queues= --help --loader= --no-color --queues=
            --quiet --result-backend= --skip-checks --version --workdir= -A= -C -Q= -X= -b= -f~ -q
        """,
        """
            --autoscale= --beat --concurrency= --detach --disable-prefetch --discard --events
            --executable= --force --gid= --heartbeat-interval= --hostname= --include= --logfile=
            --loglevel= --max-memory-per-child= --max-tasks-per-child= --optimization~ --pidfile=
            --pool~ --pool-start-method~ --prefetch-multiplier= --purge --schedule=
            --schedule-filename= --scheduler= --soft-time-limit= --statedb= --task-events
            --time-limit= --uid= --umask= --without-gossip --without-heartbeat --without-mingle -B
            -D -E -I~ -O~ -P~ -S~ -c~ -l~ -n~ -s~
        """,
    ),
    "chalice": (
        "1.34.0",
        """
            --debug --help --project-dir= --version
        """,
        "",
    ),
    "chokidar": (
        "3.0.0",
        """
            --command~ --debounce= --follow-symlinks --help --ignore~ --initial --poll-interval~
            --poll-interval-binary= --polling --silent --throttle= --verbose --version -c~ -d= -h
            -i~ -p -s -t= -v
        """,
        "",
    ),
    "chroot": (
        "9.1",
        """
            --groups= --help --skip-chdir --userspec= --version
        """,
        "",
    ),
    "chrt": (
        "2.38.1",
        """
            --all-tasks --batch --deadline --fifo --help --idle --max --other --pid --reset-on-fork
            --rr --sched-deadline= --sched-period= --sched-runtime= --verbose --version -D= -P= -R
            -T= -V -a -b -d -f -h -i -m -o -p -r -v
        """,
        "",
    ),
    "cloudsmith": (
        "1.30.0",
        """
            --color~ --config-file= --credentials-file= --debug --help --no-check-update
            --output-format~ --profile= --verbose --version -C= -F~ -P= -V -d -h -v
        """,
        """
            --api-headers= --api-host= --api-key= --api-proxy= --api-user-agent=
            --error-retry-backoff= --error-retry-codes= --error-retry-max= --oidc-audience=
            --oidc-detector-order= --oidc-discovery-disabled --oidc-org= --oidc-service-slug= --org=
            --organization= --owner= --proxy= --rate-limit-warning= --ssl-verify --ssl-verify-strict
            --without-api-ssl-verify --without-rate-limit --workspace= --yes -R -S -k~ -o~ -w~ -y
        """,
    ),
    "conan": (
        "2.36.0",
        "",
        """
            --allow-disabled --check --confirm --core-conf= --dry-run --force --format= --help
            --list= --metadata= --only-recipe --out-file= --package-query= --remote= -c -cc= -f~ -h
            -l~ -m~ -p~ -r~ -v
        """,
    ),
    "concurrently": (
        "9.2.5",
        """
            --default-input-target~ --group --handle-input --help --hide= --kill-others
            --kill-others-on-fail --kill-signal= --kill-timeout= --ks= --max-processes=
            --name-separator~ --names= --no-color --pad-prefix --passthrough-arguments --prefix=
            --prefix-colors~ --prefix-length= --raw --restart-after= --restart-tries= --success~
            --teardown= --timestamp-format= --timings --version -P -V -c~ -g -h -i -k -l= -m= -n~
            -p= -r -s~ -t= -v
        """,
        "",
    ),
    "conda": (
        "26.7.3",
        """
            --help --name= --prefix= --verbose -h -n= -p= -v
        """,
        """
            --all --channel= --clobber --console= --copy --cwd= --debug-wrapper-scripts --dev
            --download-only --dry-run --env-spec= --environment-specifier= --experimental=
            --features --file= --force --force-reinstall --force-remove --format= --freeze-installed
            --insecure --json --keep-env --live-stream --no-capture-output --no-channel-priority
            --no-deps --no-lock --no-pin --no-repodata-use-shards --no-repodata-use-zst
            --no-shortcuts --no-update-deps --offline --only-deps --override-channels
            --override-frozen --quiet --repodata-fn= --repodata-use-shards --repodata-use-zst
            --revision= --satisfied-skip-solve --shortcuts-only= --show-channel-urls --solver=
            --strict-channel-priority --update-all --update-deps --update-specs --use-index-cache
            --use-local --yes -C -O -S -c~ -d -f~ -k -q -s -y
        """,
    ),
    "consul": (
        "1.7.3",
        """
            -ca-file= -ca-path= -client-cert= -client-key= -datacenter= -http-addr= -stale
            -tls-server-name= -token= -token-file=
        """,
        """
            -cas -modify-index= -namespace= -recurse
        """,
    ),
    "convex": (
        "1.48.0",
        """
            --help -h
        """,
        """
            --allow-unstaging-schema --append --cmd= --cmd-url-env-var-name= --codegen= --component=
            --deployment= --dry-run --env-file= --format= --message= --noEmit --preview-create=
            --preview-name= --preview-run= --prod --replace --replace-all --skip-large-indexes-check
            --table= --typecheck= --typecheck-components --verbose --yes -v -y
        """,
    ),
    "cookiecutter": (
        "2.7.1",
        """
            --accept-hooks~ --checkout= --config-file= --debug-file= --default-config --directory=
            --help --keep-project-on-failure --list-installed --no-input --output-dir=
            --overwrite-if-exists --replay --replay-file= --skip-if-file-exists --verbose --version
            -V -c= -f -h -l -o= -s -v
        """,
        "",
    ),
    "copier": (
        "9.19.1",
        """
            --completions= --help --help-all --version -h -v
        """,
        """
            --UNSAFE --answers-file= --ask= --data= --data-file= --defaults --exclude= --force
            --no-cleanup --overwrite --prereleases --pretend --quiet --skip= --skip-tasks --trust
            --vcs-ref= -C -T -a~ -d~ -f -g -l -n -q -r~ -s~ -w -x~
        """,
    ),
    "cp": (
        "9.1",
        """
            --archive --attributes-only --backup+ --context+ --copy-contents --dereference --force
            --help --interactive --link --no-clobber --no-dereference --no-preserve=
            --no-target-directory --one-file-system --parents --preserve+ --recursive --reflink+
            --remove-destination --sparse= --strip-trailing-slashes --suffix= --symbolic-link
            --target-directory= --update --verbose --version -H -L -P -R -S= -T -Z -a -b -d -f -i -l
            -n -p -r -s -t= -u -v -x
        """,
        "",
    ),
    "cpulimit": (
        "2.8",
        """
            --background --cpu= --exe= --foreground --help --kill --lazy --limit= --monitor-forks
            --path= --pid= --quiet --restore --signal= --verbose -P= -b -c= -e= -f -h -k -l= -m -p=
            -q -r -s= -v -z
        """,
        "",
    ),
    "cqlsh": (
        "6.2.2",
        """
            --browser= --color --connect-timeout= --coverage --cqlshrc= --cqlversion= --credentials=
            --debug --disable-history --encoding= --execute= --file= --help --keyspace= --no-color
            --password= --protocol-version= --request-timeout= --ssl --tty --username= --version -C
            -e= -f= -h -k= -p= -t -u= -v
        """,
        "",
    ),
    "crane": (
        "0.21.6",
        """
            --allow-nondistributable-artifacts --help --insecure --platform= --verbose -h -v
        """,
        """
            --all-tags --jobs= --no-clobber -a -j~ -n
        """,
    ),
    "create-vite": (
        "9.4.1",
        """
            --devtools --eslint --help --immediate --interactive --overwrite --template= -h -i -t=
        """,
        "",
    ),
    "createdb": (
        "15.18",
        """
            --echo --encoding= --help --host= --icu-locale= --lc-collate= --lc-ctype= --locale=
            --locale-provider= --maintenance-db= --no-password --owner= --password --port=
            --strategy= --tablespace= --template= --username= --version -? -D= -E= -O= -S= -T= -U=
            -V -W -e -h= -l= -p= -w
        """,
        "",
    ),
    "credstash": (
        "a build with no version",
        """
            --arn= --help --kms-region= --log-file= --log-level= --profile= --region= --table= -h
            -n= -p= -r= -t=
        """,
        "",
    ),
    "cryptsetup": (
        "2.6.1",
        """
            --active-name= --align-payload= --allow-discards --batch-mode --block-size=
            --cancel-deferred --cipher= --debug --debug-json --decrypt --deferred --device-size=
            --disable-external-tokens --disable-keyring --disable-locks --disable-veracrypt
            --dump-json-metadata --dump-master-key --dump-volume-key --encrypt
            --force-offline-reencrypt --force-password --hash= --header= --header-backup-file=
            --help --hotzone-size= --init-only --integrity= --integrity-legacy-padding
            --integrity-no-journal --integrity-no-wipe --iter-time= --iv-large-sectors --json-file=
            --keep-key --key-description= --key-file= --key-size= --key-slot= --keyfile-offset=
            --keyfile-size= --keyslot-cipher= --keyslot-key-size= --label= --luks2-keyslots-size=
            --luks2-metadata-size= --master-key-file= --new --new-key-slot= --new-keyfile=
            --new-keyfile-offset= --new-keyfile-size= --new-token-id= --offset= --pbkdf=
            --pbkdf-force-iterations= --pbkdf-memory= --pbkdf-parallel= --perf-no_read_workqueue
            --perf-no_write_workqueue --perf-same_cpu_crypt --perf-submit_from_crypt_cpus
            --persistent --priority= --progress-frequency= --progress-json --readonly
            --reduce-device-size= --refresh --resilience= --resilience-hash= --resume-only
            --sector-size= --serialize-memory-hard-pbkdf --shared --size= --skip= --subsystem=
            --tcrypt-backup --tcrypt-hidden --tcrypt-system --test-args --test-passphrase --timeout=
            --token-id= --token-only --token-replace --token-type= --tries= --type= --unbound
            --usage --use-directio --use-fsync --use-random --use-urandom --uuid= --veracrypt
            --veracrypt-pim= --veracrypt-query-pim --verbose --verify-passphrase --version
            --volume-key-file= --write-log -? -B= -I= -M= -N -S= -T= -V -b= -c= -d= -h= -i= -l= -o=
            -p= -q -r -s= -t= -v -y
        """,
        "",
    ),
    "curl": (
        "7.88.1",
        """
            -# --abstract-unix-socket= --alt-svc= --anyauth --append --aws-sigv4= --basic --cacert=
            --capath= --cert= --cert-status --cert-type= --ciphers= --compressed --compressed-ssh
            --config= --connect-timeout= --connect-to= --continue-at= --cookie= --cookie-jar=
            --create-dirs --create-file-mode= --crlf --crlfile= --curves= --data= --data-ascii=
            --data-binary= --data-raw= --data-urlencode= --delegation= --digest --disable
            --disable-eprt --disable-epsv --disallow-username-in-url --dns-interface=
            --dns-ipv4-addr= --dns-ipv6-addr= --dns-servers= --doh-cert-status --doh-insecure
            --doh-url= --dump-header= --egd-file= --engine= --etag-compare= --etag-save=
            --expect100-timeout= --fail --fail-early --fail-with-body --false-start --form=
            --form-escape --form-string= --ftp-account= --ftp-alternative-to-user= --ftp-create-dirs
            --ftp-method= --ftp-pasv --ftp-port= --ftp-pret --ftp-skip-pasv-ip --ftp-ssl-ccc
            --ftp-ssl-ccc-mode= --ftp-ssl-control --get --globoff --happy-eyeballs-timeout-ms=
            --haproxy-protocol --head --header= --help= --hostpubmd5= --hostpubsha256= --hsts=
            --http0.9 --http1.0 --http1.1 --http2 --http2-prior-knowledge --http3 --http3-only
            --ignore-content-length --include --insecure --interface= --ipv4 --ipv6 --json=
            --junk-session-cookies --keepalive-time= --key= --key-type= --krb= --libcurl=
            --limit-rate= --list-only --local-port= --location --location-trusted --login-options=
            --mail-auth= --mail-from= --mail-rcpt= --mail-rcpt-allowfails --manual --max-filesize=
            --max-redirs= --max-time= --metalink --negotiate --netrc --netrc-file= --netrc-optional
            --no-alpn --no-buffer --no-clobber --no-keepalive --no-npn --no-progress-meter
            --no-sessionid --noproxy= --ntlm --ntlm-wb --oauth2-bearer= --output= --output-dir=
            --parallel --parallel-immediate --parallel-max= --pass= --path-as-is --pinnedpubkey=
            --post301 --post302 --post303 --preproxy~ --progress-bar --proto= --proto-default=
            --proto-redir= --proxy~ --proxy-anyauth --proxy-basic --proxy-cacert= --proxy-capath=
            --proxy-cert= --proxy-cert-type= --proxy-ciphers= --proxy-crlfile= --proxy-digest
            --proxy-header= --proxy-insecure --proxy-key= --proxy-key-type= --proxy-negotiate
            --proxy-ntlm --proxy-pass= --proxy-pinnedpubkey= --proxy-service-name=
            --proxy-ssl-allow-beast --proxy-ssl-auto-client-cert --proxy-tls13-ciphers=
            --proxy-tlsauthtype= --proxy-tlspassword= --proxy-tlsuser= --proxy-tlsv1 --proxy-user=
            --proxy1.0= --proxytunnel --pubkey= --quote= --random-file= --range= --rate= --raw
            --referer= --remote-header-name --remote-name --remote-name-all --remote-time
            --remove-on-error --request= --request-target= --resolve= --retry= --retry-all-errors
            --retry-connrefused --retry-delay= --retry-max-time= --sasl-authzid= --sasl-ir
            --service-name= --show-error --silent --socks4= --socks4a= --socks5= --socks5-basic
            --socks5-gssapi --socks5-gssapi-nec --socks5-gssapi-service= --socks5-hostname=
            --speed-limit= --speed-time= --ssl --ssl-allow-beast --ssl-auto-client-cert
            --ssl-no-revoke --ssl-reqd --ssl-revoke-best-effort --sslv2 --sslv3 --stderr=
            --styled-output --suppress-connect-headers --tcp-fastopen --tcp-nodelay --telnet-option=
            --tftp-blksize= --tftp-no-options --time-cond= --tls-max= --tls13-ciphers=
            --tlsauthtype= --tlspassword= --tlsuser= --tlsv1 --tlsv1.0 --tlsv1.1 --tlsv1.2 --tlsv1.3
            --tr-encoding --trace= --trace-ascii= --trace-time --unix-socket= --upload-file= --url=
            --url-query= --use-ascii --user= --user-agent= --verbose --version --write-out= --xattr
            -0 -1 -2 -3 -4 -6 -A= -B -C= -D= -E= -F= -G -H= -I -J -K= -L -M -N -O -P= -Q= -R -S -T=
            -U= -V -X= -Y= -Z -a -b= -c= -d= -e= -f -g -h= -i -j -k -l -m= -n -o= -p -q -r= -s -t=
            -u= -v -w= -x~ -y= -z=
        """,
        "",
    ),
    "databricks": (
        "0.17.8",
        """
            --debug --help --profile= --version -h -v
        """,
        """
            --recursive --scope= -r
        """,
    ),
    "django-admin": (
        "5.2.20",
        "",
        """
            --command= --force-color --help --interface= --no-color --no-imports --no-startup
            --pythonpath= --settings= --traceback --verbosity= --version -c~ -h -i~ -v~
        """,
    ),
    "docker": (
        "29.5.2",
        """
            --config= --context= --debug --host= --log-level= --tls --tlscacert= --tlscert=
            --tlskey= --tlsverify --version -D -H= -c= -l= -v~
        """,
        """
            --add-host= --all --all-tags --annotation= --attach= --blkio-weight=
            --blkio-weight-device= --build-arg= --cache-from= --cap-add= --cap-drop=
            --cgroup-parent= --cgroupns= --cidfile= --compress --cpu-count= --cpu-percent=
            --cpu-period= --cpu-quota= --cpu-rt-period= --cpu-rt-runtime= --cpu-shares= --cpus=
            --cpuset-cpus= --cpuset-mems= --detach --detach-keys= --device= --device-cgroup-rule=
            --device-read-bps= --device-read-iops= --device-write-bps= --device-write-iops= --dns=
            --dns-option= --dns-search= --domainname= --entrypoint= --env= --env-file= --expose=
            --file= --filter= --force --force-rm --gpus= --group-add= --health-cmd=
            --health-interval= --health-retries= --health-start-interval= --health-start-period=
            --health-timeout= --help --hostname= --iidfile= --init --interactive --io-maxbandwidth=
            --io-maxiops= --ip= --ip6= --ipc= --isolation= --label= --label-file= --link=
            --link-local-ip= --log-driver= --log-opt= --mac-address= --memory= --memory-reservation=
            --memory-swap= --memory-swappiness= --mount= --name= --network= --network-alias=
            --no-cache --no-healthcheck --oom-kill-disable --oom-score-adj= --output= --pid=
            --pids-limit= --platform= --privileged --publish= --publish-all --pull~ --quiet
            --read-only --restart= --rm --runtime= --security-opt= --shm-size= --sig-proxy --squash
            --stop-signal= --stop-timeout= --storage-opt= --sysctl= --tag= --target= --tmpfs= --tty
            --ulimit= --use-api-socket --user= --userns= --uts= --volume= --volume-driver= --volumes
            --volumes-from= --workdir= -P -a~ -d -e~ -f~ -h~ -i -m~ -o~ -p~ -q -t~ -u~ -w~
        """,
    ),
    "docker-compose": (
        "a build with no version",
        """
            --all-resources --ansi= --compatibility --dry-run --env-file= --file= --parallel=
            --profile= --progress= --project-directory= --project-name= -f= -p=
        """,
        """
            --abort-on-container-exit --abort-on-container-failure --all --always-recreate-deps
            --archive --attach= --attach-dependencies --build --build-arg= --builder= --cap-add=
            --cap-drop= --check --detach --entrypoint= --env= --env-from-file= --exit-code-from=
            --follow-link --force-recreate --index= --interactive --label= --memory= --menu --name=
            --no-attach= --no-build --no-cache --no-color --no-deps --no-log-prefix --no-recreate
            --no-start --no-tty --print --privileged --provenance= --publish= --pull~ --push --quiet
            --quiet-build --quiet-pull --remove-orphans --renew-anon-volumes --rm --rmi= --sbom=
            --scale= --service-ports --ssh= --timeout= --timestamps --use-aliases --user= --volume=
            --volumes --wait --wait-timeout= --watch --with-dependencies --workdir= --yes -L -P -T
            -V -a -d -e~ -i -l~ -m~ -q -t~ -u~ -v~ -w~ -y
        """,
    ),
    "dotenvx": (
        "2.38.2",
        "",
        """
            --convention= --env= --env-keys-file= --file= --help --ignore= --mask~ --no-1password
            --no-armor --no-bitwarden --no-native --overload --profile= --redact --strict --token=
            -e~ -f~ -fk= -h -o
        """,
    ),
    "dropdb": (
        "15.18",
        """
            --echo --force --help --host= --if-exists --interactive --maintenance-db= --no-password
            --password --port= --username= --version -? -U= -V -W -e -f -h= -i -p= -w
        """,
        "",
    ),
    "dumb-init": (
        "1.2.5",
        """
            --help --rewrite= --single-child --verbose --version -V -c -h -r= -v
        """,
        "",
    ),
    "duplicity": (
        "3.2.1",
        """
            --archive-dir= --azure-blob-tier= --azure-max-block-size= --azure-max-connections=
            --azure-max-single-put-size= --b2-hide-files --backend-retry-delay= --cf-backend=
            --check-remote --compression --concurrency= --config-dir= --copy-blocksize= --copy-links
            --encrypt-key= --encrypt-secret-keyring= --encrypt-sign-key= --encryption
            --file-changed= --file-prefix= --file-prefix-archive= --file-prefix-jsonstat=
            --file-prefix-manifest= --file-prefix-signature= --ftp-passive --ftp-regular
            --gpg-binary= --gpg-options= --help --help-backup --help-cleanup
            --help-collection-status --help-full --help-inc --help-list-current-files
            --help-remove-all-but-n-full --help-remove-all-inc-of-but-n-full
            --help-remove-older-than --help-restore --help-urls --help-verify --hidden-encrypt-key=
            --idr-fakeroot= --ignore-errors --imap-full-address --imap-mailbox= --jsonstat --log-fd=
            --log-file= --log-timestamp --max-blocksize= --metadata-sync-mode= --mf-purge
            --mp-segment-size= --no-check-remote --no-compression --no-encryption --no-files-changed
            --no-print-statistics --null-separator --num-retries= --par2-options= --par2-redundancy=
            --par2-volumes= --print-statistics --progress --progress-rate= --rsync-options=
            --s3-endpoint-url= --s3-kms-grant= --s3-kms-key-id= --s3-multipart-chunk-size=
            --s3-multipart-max-procs= --s3-region-name= --s3-unencrypted-connection
            --s3-use-deep-archive --s3-use-glacier --s3-use-glacier-ir --s3-use-ia
            --s3-use-onezone-ia --s3-use-rrs --s3-use-server-side-encryption
            --s3-use-server-side-kms-encryption --scp-command= --sftp-command=
            --show-changes-in-set= --sign-key= --ssh-askpass --ssh-options= --ssl-cacert-file=
            --ssl-cacert-path= --ssl-no-check-certificate --swift-storage-policy= --tempdir=
            --time-separator= --timeout= --use-agent --use-gpgsm --verbosity= --version
            --webdav-headers= -V -h -v=
        """,
        "",
    ),
    "dvc": (
        "3.68.0",
        """
            --cd= --help --quiet --verbose --version --wait-for-lock -V -h -q -v
        """,
        """
            --all-branches --all-commits --all-experiments --all-tags --cloud --date= --dry --force
            --jobs= --not-in-remote --num= --remote= --rev= --skip-failed --workspace -A -T -a -c -f
            -j~ -n~ -p -r~ -w
        """,
    ),
    "eb": (
        "3.27.5",
        """
            --debug --force --help --no-verify-ssl --profile= --quiet --region= --timeout= --verbose
            --version -h -r= -v
        """,
        """
            --all --command= --custom= --ignore-links --instance= --keep_open --nohang --number=
            --setup -c~ -e~ -i~ -n~ -nh -o
        """,
    ),
    "env": (
        "9.1",
        """
            --block-signal+ --chdir= --debug --default-signal+ --help --ignore-environment
            --ignore-signal+ --list-signal-handling --null --split-string= --unset= --version -0 -C=
            -S= -i -u= -v
        """,
        "",
    ),
    "etcdctl": (
        "3.4.23",
        """
            --cacert= --cert= --command-timeout= --debug+ --dial-timeout= --discovery-srv=
            --discovery-srv-name= --endpoints= --help+ --hex+ --insecure-discovery+
            --insecure-skip-tls-verify+ --insecure-transport+ --keepalive-time= --keepalive-timeout=
            --key= --password= --user= --write-out= -d= -h~ -w=
        """,
        """
            --from-key+ --prefix+ --prev-kv+
        """,
    ),
    "firebase": (
        "15.38.1",
        """
            --account= --config= --debug --force --help --interactive --json --non-interactive
            --project= --token= --version -P= -V -c= -f -h -i -j
        """,
        """
            --all-collections --database= --disable-triggers --dry-run --except= --instance=
            --message= --only= --public= --recursive --region= --shallow -m~ -p~ -r
        """,
    ),
    "flask": (
        "3.1.3",
        """
            --app= --debug --env-file= --help --version -A= -e=
        """,
        "",
    ),
    "flit": (
        "4.2.0",
        """
            --help --ini-file= --version -V -f= -h
        """,
        """
            --format= --no-use-vcs --pypirc= --repository= --use-vcs
        """,
    ),
    "flock": (
        "2.38.1",
        """
            --close --command= --conflict-exit-code= --exclusive --help --no-fork --nonblock
            --shared --timeout= --unlock --verbose --version -E= -F -V -c= -h -n -o -s -u -w= -x
        """,
        "",
    ),
    "fnm": (
        "1.38.1",
        """
            --arch= --corepack-enabled --fnm-dir= --help --log-level= --node-dist-mirror=
            --resolve-engines~ --version --version-file-strategy= -V -h
        """,
        "",
    ),
    "fzf": (
        "0.38.0",
        """
            --ansi --bind= --border+ --border-label= --border-label-pos= --color= --cycle
            --delimiter= --disabled --ellipsis= --exact --exit-0 --expect= --extended
            --filepath-word --filter= --header= --header-first --header-lines= --height= --history=
            --history-size= --hscroll-off= --info= --jump-labels= --keep-right --layout= --listen=
            --literal --margin= --marker= --min-height= --multi+ --no-bold --no-hscroll --no-mouse
            --no-scrollbar --no-separator --nth= --padding= --pointer= --preview= --preview-label=
            --preview-label-pos= --preview-window= --print-query --print0 --prompt= --query= --read0
            --scheme= --scroll-off= --scrollbar+ --select-1 --separator= --sync --tabstop= --tac
            --tiebreak= --version --with-nth= -0 -1 -d= -e -f= -i -m~ -n= -q= -x
        """,
        "",
    ),
    "gcloud": (
        "528.0.0",
        """
            --access-token-file= --account= --billing-project= --configuration= --flags-file=
            --flatten= --format= --help --impersonate-service-account= --log-http
            --no-user-output-enabled --project~ --quiet --trace-token= --user-output-enabled
            --verbosity= --version~ -h -q -v~
        """,
        """
            --activation-policy= --active-directory-domain= --additional-headers= --all-versions
            --allowed-psc-projects= --api= --appyaml= --async --audit-bucket-path=
            --audit-retention-interval= --audit-upload-interval= --authorized-networks=
            --availability-type= --backup --backup-instance= --backup-location= --backup-project=
            --backup-start-time= --bucket= --cache --cache-control= --canned-acl= --checksums-only
            --clear-custom-metadata~ --collation= --command= --compress --config=
            --connector-enforcement= --container= --content-disposition= --content-encoding=
            --content-language= --content-md5= --content-type= --continue-on-error --cpu=
            --custom-metadata= --custom-storage-class= --custom-time= --database-role=
            --database-version= --decryption-keys= --default-buckets-behavior= --delete-from=
            --delete-unmatched-destination-objects --deny-maintenance-period-end-date=
            --deny-maintenance-period-start-date= --deny-maintenance-period-time= --description=
            --dest-group= --destination-agent-pool= --dir= --disk-encryption-key=
            --disk-encryption-key-keyring= --disk-encryption-key-location=
            --disk-encryption-key-project= --disk-size= --do-not-run --dry-run --edition=
            --enable-bin-log --enable-final-backup --enable-google-private-path
            --enable-partitioned-dml --enable-point-in-time-recovery
            --enable-private-service-connect --encryption-key= --environment=
            --event-stream-expires= --event-stream-name= --event-stream-starts= --exclude=
            --exclude-managed-folders --exclude-prefixes= --final-backup-description=
            --final-backup-expiry-time= --final-backup-retention-days= --force-key-file-overwrite
            --gce-zone= --gcs-log-dir= --gcs-source-staging-dir= --git-source-dir=
            --git-source-revision= --gzip-in-flight= --gzip-in-flight-all --if-generation-match=
            --if-metageneration-match= --ignore-file= --ignore-symlinks --image-url=
            --include-managed-folders --include-modified-after-absolute=
            --include-modified-after-relative= --include-modified-before-absolute=
            --include-modified-before-relative= --include-prefixes=
            --insights-config-query-insights-enabled --insights-config-query-plans-per-minute=
            --insights-config-query-string-length= --insights-config-record-application-tags
            --insights-config-record-client-address --instance= --intermediate-storage-path=
            --internal-ip --key= --keyring= --location= --log-action-states= --log-actions=
            --machine-type= --maintenance-release-channel= --maintenance-window-day=
            --maintenance-window-hour= --manifest-file= --memory= --name= --network= --no-async
            --no-backup --no-cache --no-clobber --no-ignore-symlinks --no-promote --no-source
            --no-stop-previous-version --notification-event-types= --notification-payload-format=
            --notification-pubsub-topic= --organization= --overwrite-when= --pack= --plain
            --polling-interval= --port= --predefined-acl= --preserve-metadata= --preserve-posix
            --priority= --promote --query-mode= --read-paths-from-stdin --read-timestamp= --recurse~
            --recursive --region= --remove-custom-metadata= --require-ssl --restore-instance=
            --retained-backups-count= --retained-transaction-log-days= --revision=
            --s3-cloudfront-domain= --schedule-repeats-every= --schedule-repeats-until=
            --schedule-starts= --scp-flag= --secondary-zone= --service-account=
            --skip-if-dest-has-newer-mtime --skip-unsupported --snapshot= --snapshot-project=
            --source-agent-pool= --source-auth-method= --source-creds-file= --source-endpoint=
            --source-list-api= --source-network-protocol= --source-request-model=
            --source-signing-region= --sql= --ssh-flag= --ssh-key-expiration=
            --ssh-key-expire-after= --ssh-key-file= --ssl-mode= --stop-previous-version
            --storage-provisioned-iops= --storage-provisioned-throughput= --storage-size=
            --storage-type= --strict-host-key-checking= --strong --substitutions~ --suppress-logs
            --tag= --tier= --time= --time-zone= --timeout= --troubleshoot --tunnel-through-iap
            --update-custom-metadata= --worker-pool= --zone= -I -J -L -P -R -U -a~ -c -j~ -n -r -t~
            -u -x~
        """,
    ),
    "gh": (
        "2.23.0",
        """
            --help
        """,
        """
            --add-readme --add-topic= --admin --all --allow-forking --allow-update-branch --app=
            --author-email= --auto --body= --body-file= --branch= --cache= --cleanup-tag --clobber
            --clone --codespace= --comment= --config --days= --debug --debug-file= --default-branch=
            --delete-branch --delete-branch-on-merge --desc= --description= --detach --disable-auto
            --disable-issues --disable-wiki --discussion-category= --draft --enable-auto-merge
            --enable-discussions --enable-issues --enable-merge-commit --enable-projects
            --enable-rebase-merge --enable-squash-merge --enable-wiki --env= --field= --filename=
            --force --generate-notes --gitignore= --header= --homepage= --hostname= --include
            --include-all-branches --input= --internal --jq= --latest --license=
            --match-head-commit= --merge --method= --notes= --notes-file= --notes-start-tag= --org=
            --paginate --prerelease --preview= --private --profile= --public --push --raw-field=
            --reason= --rebase --recurse-submodules --remote= --remove-topic= --repo= --server-port=
            --silent --source= --squash --subject= --tag= --target= --team= --template~ --title=
            --user~ --verify-tag --visibility= --web --yes -A~ -F~ -H~ -R~ -X~ -a~ -b~ -c~ -d~ -e~
            -f~ -g~ -h~ -i -l~ -m -n~ -o~ -p~ -q~ -r~ -s~ -t~ -u~ -w -y
        """,
    ),
    "gpg": (
        "2.2.40",
        """
            --armor --auto-key-import --auto-key-locate= --card-status --change-passphrase
            --change-pin --check-signatures --clear-sign~ --decrypt --default-key= --delete-keys
            --delete-secret-keys --detach-sign~ --disable-dirmngr --dry-run --edit-card --edit-key
            --encrypt --encrypt-to= --export --fingerprint~ --full-generate-key --generate-key
            --generate-revocation --group= --import --include-key-block --interactive --list-keys~
            --list-secret-keys --list-signatures --local-user= --log-file= --lsign-key --openpgp
            --options= --output= --print-md --quick-add-uid --quick-generate-key --quick-lsign-key
            --quick-revoke-sig --quick-revoke-uid --quick-set-expire --quick-sign-key --quiet
            --receive-keys --recipient= --refresh-keys --search-keys --send-keys --server --sign
            --sign-key --symmetric --textmode --tofu-policy= --update-trustdb --verbose --verify -K
            -a -b -c -d -e -i -k -n -o= -q -r= -s -se -u= -v -z=
        """,
        "",
    ),
    "hatch": (
        "1.18.2",
        """
            --cache-dir= --color --config= --data-dir= --env= --help --interactive --project=
            --quiet --verbose --version -e= -h -p= -q -v
        """,
        """
            --auth= --ca-cert= --client-cert= --client-key= --initialize-auth --no-prompt --option=
            --publisher= --repo= --user= --yes -a~ -n -o~ -r~ -u~ -y
        """,
    ),
    "hcloud": (
        "a build with no version",
        """
            --help --poll-interval= -h
        """,
        "",
    ),
    "helm": (
        "4.2.0",
        """
            --burst-limit= --color= --colour= --content-cache= --debug --help --kube-apiserver=
            --kube-as-group= --kube-as-user= --kube-ca-file= --kube-context=
            --kube-insecure-skip-tls-verify --kube-tls-server-name= --kube-token= --kubeconfig=
            --namespace= --qps= --registry-config= --repository-cache= --repository-config= -h -n=
        """,
        """
            --ca-file= --cascade= --cert-file= --cleanup-on-fail --create-namespace
            --dependency-update --description= --devel --disable-openapi-validation --dry-run
            --enable-dns --force-conflicts --force-replace --hide-notes --hide-secret --history-max=
            --ignore-not-found --insecure-skip-tls-verify --install --keep-history --key-file=
            --keyring= --labels= --no-hooks --output= --pass-credentials --password= --plain-http
            --post-renderer= --post-renderer-args= --render-subchart-notes --repo=
            --reset-then-reuse-values --reset-values --reuse-values --rollback-on-failure
            --server-side= --set= --set-file= --set-json= --set-literal= --set-string= --skip-crds
            --skip-schema-validation --take-ownership --timeout= --username= --values= --verify
            --version= --wait --wait-for-jobs -f~ -i -l~ -o~
        """,
    ),
    "helmfile": (
        "1.5.2",
        """
            --allow-no-matching-release --args= --cascade= --chart= --color --concurrency= --debug
            --disable-force-update --enable-live-output --enforce-plugin-verification --environment=
            --file= --helm-binary= --help --interactive --kube-context= --kubeconfig=
            --kustomize-binary= --log-level= --namespace= --no-color --oci-plain-http --quiet
            --selector= --sequential-helmfiles --skip-deps --skip-refresh --state-values-file=
            --state-values-set= --state-values-set-string= --strip-args-values-on-exit-error
            --version -b= -c= -e= -f= -h -i -k= -l= -n= -q -v
        """,
        """
            --context= --deleteTimeout= --deleteWait --description= --detailed-exitcode --diff-args=
            --enforce-needs-are-installed --hide-notes --include-needs --include-tests
            --include-transitive-needs --no-hooks --output= --post-renderer= --post-renderer-args=
            --reset-values --reuse-values --set= --show-secrets --skip-charts --skip-cleanup
            --skip-crds --skip-diff-on-install --skip-needs --skip-schema-validation
            --strip-trailing-cr --suppress= --suppress-diff --suppress-output-line-regex=
            --suppress-secrets --sync-args= --sync-release-labels --take-ownership --timeout=
            --track-fail-on-error --track-logs --track-mode= --track-timeout= --validate --values=
            --wait --wait-for-jobs
        """,
    ),
    "heroku": (
        "11.10.0",
        """
            --app= --prompt --remote= -a= -r=
        """,
        """
            --command= --confirm= --credential= --env= --exit-code --extensions= --file=
            --no-launcher --no-notify --no-tty --size= --type= --verbose -c~ -e~ -f~ -s~ -v -x
        """,
    ),
    "hf": (
        "2.8.0",
        "",
        """
            --commit-description= --commit-message= --create-pr --delete= --every= --exclude=
            --format~ --help --include= --json --no-truncate --private --quiet --repo-type~
            --revision= --token= --type~ -h -q
        """,
    ),
    "honcho": (
        "2.0.0",
        """
            --app-root= --env= --help --no-colour --no-prefix --procfile= --version -d= -e= -f= -h
            -v
        """,
        "",
    ),
    "http": (
        "3.2.4",
        """
            --all --auth= --auth-type= --body --boundary= --cert= --cert-key= --cert-key-pass=
            --check-status --chunked --ciphers= --compress --continue --debug --default-scheme=
            --download --follow --form --format-options= --headers --help --ignore-netrc
            --ignore-stdin --json --manual --max-headers= --max-redirects= --meta --multipart
            --offline --output= --path-as-is --pretty= --print= --proxy= --quiet --raw=
            --response-charset= --response-mime= --session= --session-read-only= --sorted --ssl=
            --stream --style= --timeout= --traceback --unsorted --verbose --verify= --version -A= -F
            -I -S -b -c -d -f -h -j -m -o= -p= -q -s= -v -x
        """,
        "",
    ),
    "hugo": (
        "0.162.1",
        """
            --baseURL= --buildDrafts --buildExpired --buildFuture --cacheDir= --cleanDestinationDir
            --clock= --config= --configDir= --contentDir= --destination= --disableKinds=
            --enableGitInfo --environment= --forceSyncStatic --gc --help --ignoreCache
            --ignoreVendorPaths= --layoutDir= --logLevel= --minify --noBuildLock --noChmod --noTimes
            --panicOnWarning --poll= --printI18nWarnings --printMemoryUsage --printPathWarnings
            --printUnusedTemplates --quiet --renderSegments= --renderToMemory --source=
            --templateMetrics --templateMetricsHints --theme= --themesDir= --trace= --watch -D -E -F
            -M -b= -c= -d= -e= -h -l= -s= -t= -w
        """,
        "",
    ),
    "hyperfine": (
        "1.15.0",
        """
            --cleanup= --command-name= --export-asciidoc= --export-csv= --export-json=
            --export-markdown= --export-orgmode= --help --ignore-failure --max-runs= --min-runs=
            --norc --output= --parameter-list= --parameter-scan= --parameter-step-size= --prepare=
            --runs= --setup= --shell= --show-output --style= --time-unit= --version --warmup= -D=
            -L= -M= -N -P= -S= -V -c= -h -i -m= -n= -p= -r= -s= -u= -w=
        """,
        "",
    ),
    "install": (
        "9.1",
        """
            --backup+ --compare --context+ --directory --group= --help --mode= --no-target-directory
            --owner= --preserve-context --preserve-timestamps --strip --strip-program= --suffix=
            --target-directory= --verbose --version -C -D -S= -T -Z -b -c -d -g= -m= -o= -p -s -t=
            -v
        """,
        "",
    ),
    "ionice": (
        "2.38.1",
        """
            --class= --classdata= --help --ignore --pgid= --pid= --uid= --version -P= -V -c= -h -n=
            -p= -t -u=
        """,
        "",
    ),
    "journalctl": (
        "252.39",
        """
            --after-cursor= --all --boot+ --case-sensitive+ --catalog --cursor= --cursor-file=
            --directory= --disk-usage --dmesg --dump-catalog --facility= --field= --fields --file=
            --flush --follow --force --grep= --header --help --identifier= --image= --interval=
            --lines+ --list-boots --list-catalog --machine= --merge --namespace= --no-full
            --no-hostname --no-pager --no-tail --output= --output-fields= --pager-end --priority=
            --quiet --relinquish-var --reverse --root= --rotate --setup-keys --show-cursor --since=
            --smart-relinquish-var --sync --system --unit= --until= --update-catalog --user
            --user-unit= --utc --vacuum-files= --vacuum-size= --vacuum-time= --verify --verify-key=
            --version -D= -F= -M= -N -S= -U= -a -b~ -c= -e -f -g= -h -k -m -n~ -o= -p= -q -r -t= -u=
            -x
        """,
        "",
    ),
    "keyring": (
        "a build with no version",
        """
            --disable --help --keyring-backend= --keyring-path= --list-backends --mode= --output=
            --print-completion= -b= -h -p=
        """,
        "",
    ),
    "kubectl": (
        "1.34.3",
        """
            --as= --as-group= --as-uid= --cache-dir= --certificate-authority= --client-certificate=
            --client-key= --cluster= --context= --disable-compression --insecure-skip-tls-verify
            --kubeconfig= --kuberc= --log-flush-frequency= --match-server-version --namespace=
            --password= --profile= --profile-output= --request-timeout= --server= --tls-server-name=
            --token= --user= --username= --v= --vmodule= --warnings-as-errors -n= -s= -v=
        """,
        """
            --all --all-namespaces --allow-missing-template-keys --annotations= --attach --cascade=
            --command --container= --dry-run= --env= --expose --field-manager= --field-selector=
            --filename= --force --force-conflicts --grace-period= --ignore-not-found --image=
            --image-pull-policy= --interactive --kustomize= --labels= --leave-stdin-open
            --no-preserve --now --openapi-patch --output= --override-type= --overrides= --overwrite
            --pod-running-timeout= --port= --privileged --prune --prune-allowlist= --quiet --raw=
            --recursive --restart= --retries= --rm --save-config --selector= --server-side
            --show-managed-fields --stdin --subresource= --template= --timeout= --tty --validate=
            --wait -A -R -c~ -f~ -i -k~ -l~ -o~ -q -t
        """,
    ),
    "ln": (
        "9.1",
        """
            --backup+ --directory --force --help --interactive --logical --no-dereference
            --no-target-directory --physical --relative --suffix= --symbolic --target-directory=
            --verbose --version -F -L -P -S= -T -b -d -f -i -n -r -s -t= -v
        """,
        "",
    ),
    "ltrace": (
        "0.7.3",
        """
            --align= --config= --debug= --demangle --help --indent= --library= --no-signals
            --output= --version -A= -C -D= -Dh= -F= -L -S -T -V -a= -b -c -e= -f -h -i -l= -n= -o=
            -p= -r -s= -t -tt -ttt -u= -x=
        """,
        "",
    ),
    "mariadb": (
        "15.1",
        """
            -#~ --abort-source-on-error --auto-rehash --auto-vertical-output --batch --binary-as-hex
            --binary-mode --character-sets-dir= --column-names --column-type-info --comments
            --compress --connect-expired-password --connect-timeout= --database= --debug+
            --debug-check --debug-info --default-auth= --default-character-set=
            --defaults-extra-file= --defaults-file= --defaults-group-suffix= --delimiter=
            --enable-cleartext-plugin --execute= --force --help --host= --html --i-am-a-dummy
            --ignore-spaces --init-command= --line-numbers --local-infile --max-allowed-packet=
            --max-join-size= --named-commands --net-buffer-length= --no-auto-rehash --no-beep
            --no-defaults --one-database --pager+ --password+ --plugin-dir= --port= --print-defaults
            --print-query-on-error --progress-reports --prompt= --protocol= --quick
            --quick-max-column-width= --raw --reconnect --safe-updates --sandbox --secure-auth
            --select-limit= --server-arg= --show-warnings --sigint-ignore --silent
            --skip-column-names --skip-line-numbers --socket= --ssl --ssl-ca= --ssl-capath=
            --ssl-cert= --ssl-cipher= --ssl-crl= --ssl-crlpath= --ssl-key= --ssl-verify-server-cert
            --table --tee= --tls-version= --unbuffered --user= --verbose --version --vertical --wait
            --xml -? -A -B -C -D= -E -G -H -I -L -N -P= -S= -T -U -V -X -b -c -e= -f -h= -i -n -o
            -p~ -q -r -s -t -u= -v -w
        """,
        "",
    ),
    "mariadb-admin": (
        "10.11.19",
        """
            --character-sets-dir= --compress --connect-timeout= --count= --debug-check --debug-info
            --default-auth= --default-character-set= --defaults-extra-file= --defaults-file=
            --defaults-group-suffix= --force --help --host= --local --no-beep --no-defaults
            --password+ --plugin-dir= --port= --print-defaults --protocol= --relative
            --shutdown-timeout= --silent --sleep= --socket= --ssl --ssl-ca= --ssl-capath=
            --ssl-cert= --ssl-cipher= --ssl-crl= --ssl-crlpath= --ssl-key= --ssl-verify-server-cert
            --tls-version= --user= --verbose --version --vertical --wait+ --wait-for-all-slaves -?
            -C -E -P= -S= -V -b -c= -f -h= -i= -l -p~ -r -s -u= -v -w~
        """,
        "",
    ),
    "mariadb-dump": (
        "10.11.19",
        """
            -#~ --add-drop-database --add-drop-table --add-drop-trigger --add-locks --all-databases
            --all-tablespaces --allow-keywords --apply-slave-statements --as-of=
            --character-sets-dir= --comments --compact --compatible= --complete-insert --compress
            --copy-s3-tables --create-options --databases~ --debug+ --debug-check --debug-info
            --default-auth= --default-character-set= --defaults-extra-file= --defaults-file=
            --defaults-group-suffix= --delayed-insert --delete-master-logs --disable-keys
            --dump-date --dump-history --dump-slave+ --events --extended-insert
            --fields-enclosed-by= --fields-escaped-by= --fields-optionally-enclosed-by=
            --fields-terminated-by= --flush-logs --flush-privileges --force --galera-info --gtid
            --header --help --hex-blob --host= --ignore-database= --ignore-table=
            --ignore-table-data= --include-master-host-port --insert-ignore --lines-terminated-by=
            --lock-all-tables --lock-tables~ --log-error= --log-queries --master-data+
            --max-allowed-packet= --max-statement-time= --net-buffer-length= --no-autocommit
            --no-create-db --no-create-info --no-data --no-data-med --no-defaults --no-set-names
            --no-tablespaces --opt --order-by-primary --order-by-size --password+ --plugin-dir=
            --port= --print-defaults --protocol= --quick --quote-names --replace --result-file=
            --routines --set-charset --single-transaction --skip-opt --socket= --ssl --ssl-ca=
            --ssl-capath= --ssl-cert= --ssl-cipher= --ssl-crl= --ssl-crlpath= --ssl-key=
            --ssl-verify-server-cert --system= --tab= --tables --tls-version= --triggers --tz-utc
            --user= --verbose --version --where= --xml -? -A -B -C -E -F -H -K -N -P= -Q -R -S= -T=
            -V -X -Y -a -c -d -e -f -h= -i -l -n -p~ -q -r= -t -u= -v -w= -x -y
        """,
        "",
    ),
    "maturin": (
        "1.17.3",
        "",
        """
            --all-features --allow-prereleases --auditwheel= --bindings= --color= --compatibility~
            --compression-enable-large-file-support --compression-level= --compression-method=
            --config= --debug --features= --find-interpreter --frozen --future-incompat-report
            --generate-stubs --help --ignore-rust-version --include-debuginfo --interpreter~ --jobs=
            --locked --manifest-path= --no-default-features --no-sdist --no-strip --non-interactive
            --offline --out= --password= --pgo --profile= --quiet --repository= --repository-url=
            --sbom-include= --skip-existing --target= --target-dir= --timings --username= --zig -F~
            -Z~ -b~ -f -h -i~ -j~ -m~ -o~ -p~ -q -r~ -u~
        """,
    ),
    "mc": (
        "a build with no version",
        """
            --autocompletion --config-dir= --custom-header= --debug --disable-pager --dp --help
            --insecure --json --limit-download= --limit-upload= --no-color --quiet --resolve=
            --version -C= -H= -h -q -v
        """,
        """
            --access-key= --active-active --attr= --bucket= --bypass --checksum= --dangerous
            --disable-multipart --dry-run --enc-c= --enc-kms= --enc-s3= --exclude= --exclude-bucket=
            --exclude-storageclass= --expire-all-object-versions --expire-days=
            --expire-delete-marker --force --incomplete --max-workers= --monitoring-address=
            --newer-than= --non-current --noncurrent-expire-days= --noncurrent-expire-newer=
            --noncurrent-transition-days~ --noncurrent-transition-tier= --older-than= --overwrite
            --prefix= --preserve --recursive --region= --remove --retry --rewind= --sc=
            --secret-key= --size-gt= --size-lt= --skip-errors --stdin --storage-class= --summary
            --tags= --transition-days= --transition-tier= --version-id= --versions --vid= --watch -I
            -a -r -w
        """,
    ),
    "micromamba": (
        "2.9.0",
        """
            --download-only --dry-run --help --json --log-level= --name= --no-env --no-rc --offline
            --prefix= --quiet --rc-file= --relocate-prefix= --root-prefix= --use-uv --verbose
            --version --yes -h -n= -p= -q -r= -v -y
        """,
        """
            --all --allow-downgrade --allow-softlinks --allow-uninstall --always-copy
            --always-softlink --attach= --cacert-path= --category= --channel= --channel-alias=
            --channel-priority= --clean-env --copy --cwd= --detach --env= --extra-safety-checks
            --file= --force --force-reinstall --freeze-installed --label= --lock-timeout=
            --mamba-repodata-parsing --no-allow-downgrade --no-allow-softlinks --no-allow-uninstall
            --no-always-copy --no-always-softlink --no-channel-priority --no-deps
            --no-extra-safety-checks --no-mamba-repodata-parsing --no-pin --no-prune-deps
            --no-py-pin --no-pyc --no-shortcuts --only-deps --override-channels --pin --platform=
            --prune-deps --py-pin --pyc --repodata-ttl= --retry-clean-cache --revision=
            --run-link-scripts --safety-checks= --shortcuts --skip-run-link-scripts --ssl-no-revoke
            --ssl-verify= --strict-channel-priority --trusted-channels= --verify-artifacts -a~ -c~
            -d -e~ -f~
        """,
    ),
    "mkdocs": (
        "1.6.1",
        "",
        """
            --clean --config-file= --help --quiet --site-dir= --strict --theme~ --use-directory-urls
            --verbose -c -d~ -f~ -h -q -s -t~ -v
        """,
    ),
    "mkswap": (
        "2.38.1",
        """
            --check --force --help --label= --lock+ --pagesize= --quiet --swapversion= --uuid=
            --verbose --version -L= -U= -V -c -f -h -p= -q -v=
        """,
        "",
    ),
    "modal": (
        "1.7.1",
        """
            --env= --help --profile= -e= -h
        """,
        """
            --all --allow-missing --partition= --recursive --yes -a -p~ -r -y
        """,
    ),
    "mongoexport": (
        "100.13.0",
        """
            --assertExists --authenticationDatabase= --authenticationMechanism= --awsSessionToken=
            --collection= --config= --db= --fieldFile= --fields= --forceTableScan --gssapiHostName=
            --gssapiServiceName= --help --host= --jsonArray --jsonFormat= --limit= --noHeaderLine
            --out= --password= --port= --pretty --query= --queryFile= --quiet --readPreference=
            --skip= --sort= --ssl --sslCAFile= --sslCRLFile= --sslFIPSMode --sslPEMKeyFile=
            --sslPEMKeyPassword= --tlsInsecure --type= --uri= --username= --verbose= --version -c=
            -d= -f= -h= -o= -p= -q= -u= -v=
        """,
        "",
    ),
    "mongoimport": (
        "100.13.0",
        """
            --authenticationDatabase= --authenticationMechanism= --awsSessionToken=
            --bypassDocumentValidation --collection= --columnsHaveTypes --config= --db= --drop
            --fieldFile= --fields= --file= --gssapiHostName= --gssapiServiceName= --headerline
            --help --host= --ignoreBlanks --jsonArray --legacy --maintainInsertionOrder~ --mode=
            --numInsertionWorkers= --parseGrace= --password= --port= --quiet --ssl --sslCAFile=
            --sslCRLFile= --sslFIPSMode --sslPEMKeyFile= --sslPEMKeyPassword= --stopOnError
            --tlsInsecure --type= --upsertFields= --uri= --useArrayIndexFields --username=
            --verbose= --version --writeConcern~ -c= -d= -f= -h= -j= -p= -u= -v=
        """,
        "",
    ),
    "mongorestore": (
        "100.13.0",
        """
            --archive= --authenticationDatabase= --authenticationMechanism= --awsSessionToken=
            --bypassDocumentValidation --collection= --config= --convertLegacyIndexes --db= --dir=
            --drop --dryRun --excludeCollection= --excludeCollectionsWithPrefix=
            --fixDottedHashIndex --gssapiHostName= --gssapiServiceName= --gzip --help --host=
            --keepIndexVersion --maintainInsertion --maintainInsertionOrder --noIndexRestore
            --noOptionsRestore --nsExclude= --nsFrom= --nsInclude= --nsTo=
            --numInsertionWorkersPerCollection= --numParallelCollections= --objcheck --oplogFile=
            --oplogLimit= --oplogReplay --password= --port= --preserveUUID --quiet
            --restoreDbUsersAndRoles --ssl --sslCAFile= --sslCRLFile= --sslFIPSMode --sslPEMKeyFile=
            --sslPEMKeyPassword= --stopOnError~ --tlsInsecure --uri= --username= --verbose=
            --version --writeConcern~ -c= -d= -h= -j= -p= -u= -v=
        """,
        "",
    ),
    "mv": (
        "9.1",
        """
            --backup+ --context --force --help --interactive --no-clobber --no-target-directory
            --strip-trailing-slashes --suffix= --target-directory= --update --verbose --version -S=
            -T -Z -b -f -i -n -t= -u -v
        """,
        "",
    ),
    "mycli": (
        "2.30.1",
        """
            --auto-vertical-output --batch= --boundary-id= --character-set= --charset= --checkpoint=
            --checkup --completions~ --csv --database= --dsn= --execute= --format~ --help --host=
            --hostname= --init-command= --keepalive-ticks= --kubectl-options= --kubectl-resource=
            --list-dsn --local-infile= --logfile= --login-path= --myclirc= --pass= --password=
            --password-file= --port= --progress --prompt= --quiet --resume --show-warnings --socket=
            --ssh-jump= --ssh-options= --ssl-ca= --ssl-capath= --ssl-cert= --ssl-cipher= --ssl-key=
            --ssl-mode~ --ssl-verify-server-cert --table --throttle= --tls-version~ --toolbar=
            --unbuffered --use-keyring~ --user= --username= --vault-address= --vault-mount=
            --vault-password-field= --vault-secret= --vault-username-field= --verbose --version
            --warn --warn-batch -D= -P= -R= -S= -V -d= -e= -g= -h= -l= -p= -q -t -u= -v
        """,
        "",
    ),
    "neonctl": (
        "5.0.1",
        """
            --analytics --api-key= --color --config-dir= --context-file= --help --output= --profile=
            --version -h -o= -v
        """,
        """
            --parent --preserve-under-name~ --project-id=
        """,
    ),
    "netlify": (
        "26.2.0",
        """
            --auth=
        """,
        """
            --alias= --context= --created-via= --data= --debug --dir= --filter= --force --functions=
            --help --json --list --message= --site= --site-name= --team= --timeout= -c~ -d~ -f~ -h
            -m~ -s~
        """,
    ),
    "nice": (
        "9.1",
        """
            --adjustment= --help --version -n=
        """,
        "",
    ),
    "node": (
        "20.20.2",
        """
            --abort-on-uncaught-exception --allow-addons --allow-child-process --allow-fs-read=
            --allow-fs-write= --allow-wasi --allow-worker --build-snapshot --build-snapshot-config=
            --check --completion-bash --conditions= --cpu-prof --cpu-prof-dir= --cpu-prof-interval=
            --cpu-prof-name= --debug-port= --diagnostic-dir= --disable-proto= --disable-warning=
            --disable-wasm-trap-handler --disallow-code-generation-from-strings --dns-result-order=
            --enable-etw-stack-walking --enable-fips --enable-network-family-autoselection
            --enable-source-maps --env-file= --env-file-if-exists= --eval=
            --experimental-default-type= --experimental-eventsource
            --experimental-import-meta-resolve --experimental-loader= --experimental-network-imports
            --experimental-network-inspection --experimental-permission --experimental-policy=
            --experimental-print-required-tla --experimental-sea-config=
            --experimental-test-coverage --experimental-test-module-mocks --experimental-vm-modules
            --experimental-websocket --expose-gc --force-context-aware --force-fips
            --force-node-api-uncaught-exceptions-policy --frozen-intrinsics --heap-prof
            --heap-prof-dir= --heap-prof-interval= --heap-prof-name= --heapsnapshot-near-heap-limit=
            --heapsnapshot-signal= --help --huge-max-old-generation-size --icu-data-dir= --import=
            --input-type= --insecure-http-parser --inspect+ --inspect-port= --inspect-publish-uid=
            --inspect-wait+ --interactive --interpreted-frames-native-stack --jitless --loader=
            --max-http-header-size= --network-family-autoselection-attempt-timeout= --no-addons
            --no-deprecation --no-experimental-detect-module --no-experimental-fetch
            --no-experimental-global-customevent --no-experimental-global-webcrypto
            --no-experimental-repl-await --no-experimental-require-module
            --no-extra-info-on-fatal-exception --no-force-async-hooks-checks
            --no-global-search-paths --no-network-family-autoselection --no-warnings
            --node-memory-debug --openssl-config= --openssl-legacy-provider --openssl-shared-config
            --pending-deprecation --policy-integrity= --preserve-symlinks --preserve-symlinks-main
            --print --prof --prof-process --redirect-warnings= --report-compact --report-dir=
            --report-directory= --report-exclude-network --report-filename= --report-on-fatalerror
            --report-on-signal --report-signal= --require= --secure-heap= --secure-heap-min=
            --snapshot-blob= --test --test-concurrency= --test-force-exit --test-name-pattern=
            --test-only --test-reporter= --test-reporter-destination= --test-shard= --test-timeout=
            --throw-deprecation --title= --tls-cipher-list= --tls-keylog= --tls-max-v1.2
            --tls-max-v1.3 --tls-min-v1.0 --tls-min-v1.1 --tls-min-v1.2 --tls-min-v1.3
            --trace-atomics-wait --trace-deprecation --trace-event-categories=
            --trace-event-file-pattern= --trace-exit --trace-promises --trace-require-module=
            --trace-sigint --trace-sync-io --trace-tls --trace-uncaught --trace-warnings
            --track-heap-objects --unhandled-rejections= --use-bundled-ca --use-largepages=
            --use-openssl-ca --v8-options --v8-pool-size= --version --watch --watch-path=
            --watch-preserve-output --zero-fill-buffers -C= -c -e= -h -i -p -r= -v
        """,
        "",
    ),
    "npm": (
        "11.19.1",
        """
            --workspace~ --workspaces -w~
        """,
        """
            --access~ --dry-run --force --include-workspace-root --init-author-name~
            --init-author-url~ --init-license~ --init-module~ --init-private --init-type~
            --init-version~ --no-workspaces-update --otp~ --provenance~ --provenance-file= --scope~
            --tag~ --workspaces-update --yes -f -y
        """,
    ),
    "nsenter": (
        "2.38.1",
        """
            --all --cgroup+ --follow-context --help --ipc+ --mount+ --net+ --no-fork --pid+ --root+
            --setgid= --setuid= --target= --time+ --user+ --uts+ --version --wd+ -C~ -F -G= -S= -T~
            -U~ -V -Z -a -h -i~ -m~ -n~ -p~ -r~ -t= -u~ -w~
        """,
        "",
    ),
    "nyc": (
        "18.0.0",
        """
            --all --auto-wrap --babel-cache --branches= --cache --cache-dir= --check-coverage
            --clean --compact --cwd= --eager --es-modules --exclude= --exclude-after-remap
            --exclude-node-modules --extension= --functions= --help --hook-require
            --hook-run-in-context --hook-run-in-this-context --ignore-class-methods= --include=
            --instrument --lines= --nycrc-path~ --parser-plugins= --per-file --preserve-comments
            --produce-source-map --report-dir= --reporter= --require= --show-process-tree --silent
            --skip-empty --skip-full --source-map --statements= --temp-dir= --use-spawn-wrap
            --version -a -c -e= -h -i= -n= -r= -s -t= -x=
        """,
        "",
    ),
    "oc": (
        "4.20.2",
        """
            --as= --as-group= --as-uid= --cache-dir= --certificate-authority= --client-certificate=
            --client-key= --cluster= --context= --disable-compression --insecure-skip-tls-verify
            --kubeconfig= --log-flush-frequency= --loglevel= --match-server-version --namespace=
            --profile= --profile-output= --request-timeout= --server= --tls-server-name= --token=
            --user= --v= --vmodule= --warnings-as-errors -n= -s= -v=
        """,
        """
            --all --all-namespaces --allow-missing-template-keys --annotations= --attach --cascade=
            --command --container= --dry-run= --env= --expose --field-manager= --field-selector=
            --filename= --force --force-conflicts --grace-period= --ignore-not-found --image=
            --image-pull-policy= --interactive --kustomize= --labels= --leave-stdin-open
            --no-preserve --now --openapi-patch --output= --override-type= --overrides= --overwrite
            --pod-running-timeout= --port= --privileged --prune --prune-allowlist= --quiet --raw=
            --recursive --restart= --retries= --rm --save-config --selector= --server-side
            --show-managed-fields --stdin --subresource= --template= --timeout= --tty --validate=
            --wait -A -R -c~ -f~ -i -k~ -l~ -o~ -q -t
        """,
    ),
    "oci": (
        "3.95.1",
        """
            --auth~ --auth-purpose= --cert-bundle= --cli-auto-prompt --cli-rc-file= --config-file=
            --connection-timeout= --debug --defaults-file= --enable-dual-stack --enable-propagation=
            --endpoint= --federation-endpoint= --from-json= --generate-full-command-json-input
            --generate-param-json-input= --generate_full_command_json_input_r --help
            --latest-version --max-retries= --no-retry --opc-client-request-id= --opc-request-id=
            --output~ --profile= --proxy= --query= --raw-output --read-timeout=
            --realm-specific-endpoint --region= --release-info --request-id= --version -? -d -h -i
            -v
        """,
        """
            --bucket-name= --cache-control= --content-disposition= --content-encoding=
            --content-language= --content-md5= --content-type= --delete --delimiter= --dest-dir=
            --disable-parallel-uploads --dry-run --encryption-key-file= --exclude= --file= --force
            --if-match= --include= --instance-id= --max-wait-seconds= --metadata= --name=
            --namespace= --namespace-name= --no-follow-symlinks --no-multipart --no-overwrite
            --opc-checksum-algorithm= --opc-content-crc32c= --opc-content-sha256=
            --opc-content-sha384= --opc-sse-kms-key-id= --parallel-operations-count=
            --parallel-upload-count= --part-size= --prefix= --preserve-boot-volume=
            --preserve-data-volumes-created-at-launch= --recycle-level= --src-dir= --storage-tier=
            --verify-checksum --wait-for-state= --wait-interval-seconds= -bn= -ns=
        """,
    ),
    "octodns-sync": (
        "1.22.0",
        """
            --checksum= --config-file= --debug --doit --force --help --log-stream-stdout
            --log-syslog --logging-config= --quiet --source= --syslog-device= --syslog-facility=
            --target= --version -h
        """,
        "",
    ),
    "openstack": (
        "10.5.0",
        """
            --column= --debug --fit-width --format= --help --insecure --log-file= --max-width=
            --name= --noindent --os-accelerator-api-version= --os-access-token=
            --os-access-token-endpoint= --os-access-token-type= --os-application-credential-id=
            --os-application-credential-name= --os-application-credential-secret= --os-auth-methods=
            --os-auth-type= --os-auth-url= --os-beta-command --os-cacert= --os-cert= --os-client-id=
            --os-client-secret= --os-cloud= --os-code= --os-code-challenge-method=
            --os-compute-api-version= --os-default-domain= --os-default-domain-id=
            --os-default-domain-name= --os-device-authorization-endpoint= --os-discovery-endpoint=
            --os-domain-id= --os-domain-name= --os-endpoint= --os-endpoint-override=
            --os-identity-api-version= --os-identity-provider= --os-idp-otp-key=
            --os-image-api-version= --os-interface= --os-key= --os-login-timeout=
            --os-network-api-version= --os-oauth2-client-id= --os-oauth2-client-secret=
            --os-oauth2-endpoint= --os-object-api-version= --os-openid-scope= --os-passcode=
            --os-password= --os-project-domain-id= --os-project-domain-name= --os-project-id=
            --os-project-name= --os-protocol= --os-redirect-host= --os-redirect-port=
            --os-redirect-uri= --os-region-name= --os-remote-project-domain-id=
            --os-remote-project-domain-name= --os-remote-project-id= --os-remote-project-name=
            --os-service-provider= --os-share-api-version= --os-system-scope= --os-token=
            --os-trust-id= --os-user-domain-id= --os-user-domain-name= --os-user-id= --os-username=
            --os-volume-api-version= --print-empty --quiet --timing --verbose --verify --version -c=
            -f= -h -q -v
        """,
        """
            --description= --hostname= --image= --key-name= --no-key-name --no-preserve-ephemeral
            --no-reimage-boot-volume --no-trusted-image-certs --no-user-data --password= --prefix=
            --preserve-ephemeral --property= --quote= --reimage-boot-volume --sort-ascending
            --sort-column= --sort-descending --trusted-image-cert= --user-data= --wait
        """,
    ),
    "oras": (
        "1.2.3",
        """
            --ca-file= --cert-file= --debug --header= --help --identity-token=
            --identity-token-stdin --insecure --key-file= --no-tty --oci-layout --password=
            --password-stdin --plain-http --registry-config= --username= --verbose -H= -d -h -p= -u=
            -v
        """,
        """
            --annotation= --annotation-file= --artifact-type= --concurrency= --config= --descriptor
            --disable-path-validation --distribution-spec= --export-manifest= --force --format=
            --image-spec= --pretty --template= -a~ -f
        """,
    ),
    "ovsx": (
        "1.1.1",
        """
            --debug --help --pat= --registryUrl= --version -V -h -p= -r=
        """,
        """
            --allow-missing-repository --baseContentUrl= --baseImagesUrl= --no-dependencies
            --packagePath= --packageVersion= --pre-release --skip-duplicate --target= --yarn -i~ -t~
        """,
    ),
    "pandoc": (
        "2.17.1.1",
        """
            --abbreviations= --ascii --atx-headers --base-header-level= --bash-completion --biblatex
            --bibliography= --citation-abbreviations= --citeproc --columns= --csl= --css=
            --data-dir= --default-image-extension= --defaults= --dpi= --dump-args
            --email-obfuscation= --eol= --epub-chapter-level= --epub-cover-image= --epub-embed-font=
            --epub-metadata= --epub-subdirectory= --extract-media= --fail-if-warnings --file-scope
            --filter= --from= --gladtex --help --highlight-style= --html-q-tags --id-prefix=
            --ignore-args --include-after-body= --include-before-body= --include-in-header=
            --incremental --indented-code-classes= --ipynb-output= --katex+ --list-extensions+
            --list-highlight-languages --list-highlight-styles --list-input-formats
            --list-output-formats --listings --log= --lua-filter= --markdown-headings= --mathjax+
            --mathml --metadata= --metadata-file= --natbib --no-check-certificate --no-highlight
            --number-offset= --number-sections --output= --pdf-engine= --pdf-engine-opt=
            --preserve-tabs --print-default-data-file= --print-default-template=
            --print-highlight-style= --quiet --read= --reference-doc= --reference-links
            --reference-location= --request-header= --resource-path= --sandbox --section-divs
            --self-contained --shift-heading-level-by= --slide-level= --standalone --strip-comments
            --strip-empty-paragraphs --syntax-definition= --tab-stop= --table-of-contents
            --template= --title-prefix= --to= --toc --toc-depth= --top-level-division= --trace
            --track-changes= --variable= --verbose --version --webtex+ --wrap= --write= -A= -B= -C
            -D= -F= -H= -L= -M= -N -T= -V= -c= -d= -f= -h -i -o= -p -r= -s -t= -v -w=
        """,
        "",
    ),
    "parallel": (
        "20221122",
        """
            --nonall --onall --pipe --recend= --recstart= --slf --trc= -S= -X -j= -k
        """,
        "",
    ),
    "pastebinit": (
        "1.6.2",
        """
            -E -P= -V -a= -b= -f= -h -i= -j= -l -m= -t= -u= -v
        """,
        "",
    ),
    "pdm": (
        "2.29.4",
        """
            --config= --help --ignore-python --no-cache --non-interactive --pep582~ --project=
            --quiet --skip= --verbose --version -I -V -c= -h -k= -n -p= -q -v
        """,
        """
            --ca-certs= --check --comment= --config-setting= --dest= --dev --dry-run --env=
            --env-file= --fail-fast --frozen-lockfile --global --group= --identity= --json --list
            --lockfile= --no-build --no-default --no-editable --no-isolation --no-lock --no-self
            --no-verify-ssl --no-very-ssl --override= --password= --plugins --prod --production
            --recreate --repository= --sign --site-packages --skip-existing --username= --venv~
            --with= --without --working-dir= -C~ -G~ -L~ -P~ -S -d~ -g -i~ -j -l -r~ -s -u~ -x
        """,
    ),
    "pg_dump": (
        "15.18",
        """
            --binary-upgrade --blobs --clean --column-inserts --compress= --create --data-only
            --dbname= --disable-dollar-quoting --disable-triggers --enable-row-security --encoding=
            --exclude-schema= --exclude-table= --exclude-table-data= --extension=
            --extra-float-digits= --file= --format= --help --host= --if-exists
            --include-foreign-data= --inserts --jobs= --load-via-partition-root --lock-wait-timeout=
            --no-blobs --no-comments --no-owner --no-password --no-privileges --no-publications
            --no-security-labels --no-subscriptions --no-sync --no-table-access-method
            --no-tablespaces --no-toast-compression --no-unlogged-table-data
            --on-conflict-do-nothing --password --port= --quote-all-identifiers --restrict-key=
            --role= --rows-per-insert= --schema= --schema-only --section= --serializable-deferrable
            --snapshot= --strict-names --superuser= --table= --use-set-session-authorization
            --username= --verbose --version -? -B -C -E= -F= -N= -O -S= -T= -U= -V -W -Z= -a -b -c
            -d= -e= -f= -h= -j= -n= -p= -s -t= -v -w -x
        """,
        "",
    ),
    "pg_dumpall": (
        "15.18",
        """
            --binary-upgrade --clean --column-inserts --data-only --database= --dbname=
            --disable-dollar-quoting --disable-triggers --encoding= --exclude-database=
            --extra-float-digits= --file= --globals-only --help --host= --if-exists --inserts
            --load-via-partition-root --lock-wait-timeout= --no-comments --no-owner --no-password
            --no-privileges --no-publications --no-role-passwords --no-security-labels
            --no-subscriptions --no-sync --no-table-access-method --no-tablespaces
            --no-toast-compression --no-unlogged-table-data --on-conflict-do-nothing --password
            --port= --quote-all-identifiers --restrict-key= --role= --roles-only --rows-per-insert=
            --schema-only --superuser= --tablespaces-only --use-set-session-authorization
            --username= --verbose --version -? -E= -O -S= -U= -V -W -a -c -d= -f= -g -h= -l= -p= -r
            -s -t -v -w -x
        """,
        "",
    ),
    "pg_restore": (
        "15.18",
        """
            --clean --create --data-only --dbname= --disable-triggers --enable-row-security
            --exclude-schema= --exit-on-error --file= --format= --function= --help --host=
            --if-exists --index= --jobs= --list --no-comments --no-data-for-failed-tables --no-owner
            --no-password --no-privileges --no-publications --no-security-labels --no-subscriptions
            --no-table-access-method --no-tablespaces --password --port= --restrict-key= --role=
            --schema= --schema-only --section= --single-transaction --strict-names --superuser=
            --table= --trigger= --use-list= --use-set-session-authorization --username= --verbose
            --version -1 -? -C -F= -I= -L= -N= -O -P= -S= -T= -U= -V -W -a -c -d= -e -f= -h= -j= -l
            -n= -p= -s -t= -v -w -x
        """,
        "",
    ),
    "pgcli": (
        "4.7.1",
        """
            --application-name= --auto-vertical-output --command= --dbname= --dsn= --file= --help
            --host= --init-command= --less-chatty --list --list-dsn --log-file= --no-password
            --password --pgclirc= --ping --port= --prompt= --prompt-dsn= --row-limit=
            --single-connection --ssh-tunnel= --timeout= --tuples-only --user= --username= --version
            --warn= --yes -D= -U= -W -c= -d= -f= -h= -l -p= -t -u= -v -w -y
        """,
        "",
    ),
    "pip": (
        "23.2.1",
        """
            --break-system-packages --cache-dir= --cert= --client-cert= --debug
            --disable-pip-version-check --exists-action= --help --isolated --keyring-provider=
            --log= --no-cache-dir --no-color --no-input --no-python-version-warning --proxy=
            --python= --quiet --require-virtualenv --requirement= --retries= --root-user-action=
            --timeout= --trusted-host= --use-deprecated= --use-feature= --verbose --version -V -h -q
            -r= -v
        """,
        """
            --abi= --check-build-dependencies --compile --config-settings= --constraint= --dry-run
            --editable= --extra-index-url= --find-links= --force-reinstall --global-option=
            --ignore-installed --ignore-requires-python --implementation= --index-url= --no-binary=
            --no-build-isolation --no-clean --no-compile --no-deps --no-index --no-warn-conflicts
            --no-warn-script-location --only-binary= --platform= --pre --prefer-binary --prefix=
            --progress-bar= --python-version= --report= --require-hashes --root= --src= --target=
            --upgrade --upgrade-strategy= --use-pep517 --user --yes -C~ -I -U -c~ -e~ -f~ -i~ -t~ -y
        """,
    ),
    "pipenv": (
        "2026.14.2",
        """
            --all --bare --categories= --clear --dev --editable= --envs --extra-pip-args= --extras=
            --help --man --no-site-packages --pre --py --pypi-mirror= --python= --quiet --resolver=
            --rm --site-packages --skip-lock --support --venv --verbose --version --where -d -e= -h
            -q -v
        """,
        """
            --all-dev --config-settings= --deploy --ignore-pipfile --index= --requirements= --system
            -i~ -r~
        """,
    ),
    "pipx": (
        "1.21.8",
        """
            --global --help --quiet --skip-maintenance --verbose -h -q -v
        """,
        """
            --app= --backend= --cooldown= --editable --fetch-missing-python --fetch-python= --force
            --include-deps --include-resources-from= --index-url= --lock= --no-cache --no-path-check
            --output= --path --pip-args= --preinstall= --pypackages --python= --python-args=
            --refresh --spec= --suffix= --system-site-packages --upgrade --upgrade-strategy= --with=
            -U -e -f -i~
        """,
    ),
    "pixi": (
        "0.69.0",
        """
            --auth-file= --color= --concurrent-downloads= --concurrent-solves= --help --list
            --no-hard-links --no-progress --no-ref-links --no-symbolic-links --pinning-strategy=
            --pypi-keyring-provider= --run-post-link-scripts --tls-no-verify --tls-root-certs=
            --use-environment-activation-cache --version -V -h -m=
        """,
        """
            --as-is --build-dir= --build-number= --build-platform= --build-string-prefix= --clean
            --clean-env --dry-run --environment= --executable --force --force-activate --frozen
            --generate-attestation --locked --manifest-path= --no-completions --no-install
            --package-format= --path= --skip-deps --skip-existing= --target-channel= --target-dir=
            --target-platform= --templated --variant= --variant-config= --workspace= -b~ -c -e~ -n
            -t~ -w~ -x
        """,
    ),
    "podman": (
        "4.3.1",
        """
            --cgroup-manager= --conmon= --connection= --events-backend= --help --hooks-dir=
            --identity= --log-level= --namespace= --network-cmd-path= --network-config-dir= --noout
            --remote --root= --runroot= --runtime= --runtime-flag= --ssh= --storage-driver=
            --storage-opt= --syslog --tmpdir= --url= --version --volumepath= -c= -r -v~
        """,
        """
            --add-host= --all --all-platforms --annotation= --arch= --attach= --authfile=
            --blkio-weight= --blkio-weight-device= --build-arg= --build-context= --cache-from=
            --cache-to= --cache-ttl= --cap-add= --cap-drop= --cert-dir= --cgroup-conf=
            --cgroup-parent= --cgroupns= --cgroups= --chrootdirs= --cidfile= --compress
            --compression-format= --conmon-pidfile= --cpp-flag= --cpu-period= --cpu-quota=
            --cpu-rt-period= --cpu-rt-runtime= --cpu-shares= --cpus= --cpuset-cpus= --cpuset-mems=
            --creds~ --decryption-key= --depend --detach --detach-keys~ --device=
            --device-cgroup-rule= --device-read-bps= --device-read-iops= --device-write-bps=
            --device-write-iops= --digestfile= --disable-compression --disable-content-trust --dns~
            --dns-option= --dns-search= --entrypoint= --env= --env-file= --env-host --env-merge=
            --expose= --filter= --force --force-rm --format= --from= --gidmap= --group-add=
            --health-cmd= --health-interval= --health-on-failure= --health-retries=
            --health-start-period= --health-timeout= --hostname= --hostuser= --http-proxy
            --identity-label --ignore --ignorefile= --iidfile= --image-volume= --init --init-path=
            --interactive --ip= --ip6= --ipc= --isolation= --jobs= --label= --label-file= --latest
            --layers --log-driver= --log-opt= --logfile= --logsplit --mac-address= --manifest=
            --memory= --memory-reservation= --memory-swap= --memory-swappiness= --mount=
            --multi-image-archive --name= --network= --network-alias= --no-cache --no-healthcheck
            --no-hosts --omit-history --oom-kill-disable --oom-score-adj= --os= --os-feature=
            --os-version= --output= --passwd --passwd-entry= --personality= --pid= --pidfile=
            --pids-limit= --platform= --pod= --pod-id-file= --preserve-fds= --privileged --publish=
            --publish-all --pull= --quiet --read-only --read-only-tmpfs --remove-signatures
            --replace --requires= --restart= --retry= --retry-delay= --rm --rmi --rootfs --sdnotify=
            --seccomp-policy= --secret= --security-opt= --shm-size= --sig-proxy --sign-by=
            --sign-by-sigstore-private-key= --sign-passphrase-file= --skip-unused-stages --squash
            --squash-all --stdin --stop-signal= --stop-timeout= --subgidname= --subuidname=
            --sysctl= --systemd= --tag= --target= --time= --timeout= --timestamp= --tls-verify
            --tmpfs= --tty --tz= --uidmap= --ulimit= --umask= --uncompressed --unsetenv=
            --unsetenv-all --user= --userns= --userns-gid-map= --userns-gid-map-group=
            --userns-uid-map= --userns-uid-map-user= --uts= --variant= --volume= --volumes
            --volumes-from= --workdir= -D -P -a~ -d -e~ -f~ -h~ -i -l~ -m~ -o~ -p~ -q -t~ -u~ -w~
        """,
    ),
    "poetry": (
        "2.5.3",
        """
            --ansi --directory= --help --no-ansi --no-cache --no-interaction --no-plugins --project=
            --quiet --version -C= -P= -V -h -n -q -v
        """,
        """
            --build --cert= --client-cert= --dist-dir= --dry-run --password= --repository=
            --skip-existing --username= -p~ -r~ -u~
        """,
    ),
    "prlimit": (
        "2.38.1",
        """
            --as --core --cpu --data --fsize --help --locks --memlock --msgqueue --nice --nofile
            --noheadings --nproc --output= --pid= --raw --rss --rtprio --rttime --sigpending --stack
            --verbose --version -V -c -d -e -f -h -i -l -m -n -o= -p= -q -r -s -t -u -v -x -y
        """,
        "",
    ),
    "psql": (
        "15.18",
        """
            --command= --csv --dbname= --echo-all --echo-errors --echo-hidden --echo-queries
            --expanded --field-separator= --field-separator-zero --file= --help~ --host= --html
            --list --log-file= --no-align --no-password --no-psqlrc --no-readline --output=
            --password --port= --pset= --quiet --record-separator= --record-separator-zero --set=
            --single-line --single-step --table-attr= --tuples-only --username= --variable=
            --version -0 -?~ -A -E -F= -H -L= -P= -R= -S -T= -U= -V -W -X -a -b -c= -d= -e -f= -h=
            -l -n -o= -p= -q -s -t -v= -w -x -z
        """,
        "",
    ),
    "pytest": (
        "9.2.0",
        """
            --assert= --basetemp= --cache-clear --cache-show= --capture= --co --code-highlight=
            --collect-in-virtualenv --collect-only --color= --confcutdir= --config-file=
            --continue-on-collection-errors --debug= --deselect= --disable-plugin-autoload
            --disable-pytest-warnings --disable-warnings --doctest-continue-on-failure
            --doctest-glob= --doctest-ignore-import-errors --doctest-modules --doctest-report=
            --durations= --durations-min= --exitfirst --failed-first --ff --fixtures
            --fixtures-per-test --force-short-summary --full-trace --funcargs --help --ignore=
            --ignore-glob= --import-mode= --junit-prefix= --junit-xml= --keep-duplicates
            --last-failed --last-failed-no-failures= --lf --lfnf= --log-auto-indent=
            --log-cli-date-format= --log-cli-format= --log-cli-level= --log-date-format=
            --log-disable= --log-file= --log-file-date-format= --log-file-format= --log-file-level=
            --log-file-mode= --log-format= --log-level= --markers --max-warnings= --maxfail=
            --new-first --nf --no-fold-skipped --no-header --no-showlocals --no-summary --noconftest
            --override-ini= --pastebin= --pdb --pdbcls= --pyargs --pythonwarnings= --quiet
            --report-chars= --rootdir= --runxfail --setup-only --setup-plan --setup-show
            --show-capture= --showlocals --stepwise --stepwise-reset --stepwise-skip --strict
            --strict-config --strict-markers --sw --sw-reset --sw-skip --tb= --trace --trace-config
            --verbose --verbosity= --version --xfail-tb -V -W= -c= -h -k= -l -m= -o= -p= -q -r= -s
            -v -x
        """,
        "",
    ),
    "rclone": (
        "1.73.3",
        """
            --absolute --alias-description= --alias-remote= --archive-description= --archive-remote=
            --ask-password --auto-confirm --azureblob-access-tier= --azureblob-account=
            --azureblob-archive-tier-delete --azureblob-chunk-size=
            --azureblob-client-certificate-password= --azureblob-client-certificate-path=
            --azureblob-client-id= --azureblob-client-secret=
            --azureblob-client-send-certificate-chain --azureblob-connection-string=
            --azureblob-copy-concurrency= --azureblob-copy-cutoff= --azureblob-delete-snapshots=
            --azureblob-description= --azureblob-directory-markers --azureblob-disable-checksum
            --azureblob-disable-instance-discovery --azureblob-encoding= --azureblob-endpoint=
            --azureblob-env-auth --azureblob-key= --azureblob-list-chunk= --azureblob-msi-client-id=
            --azureblob-msi-mi-res-id= --azureblob-msi-object-id= --azureblob-no-check-container
            --azureblob-no-head-object --azureblob-password= --azureblob-public-access=
            --azureblob-sas-url= --azureblob-service-principal-file= --azureblob-tenant=
            --azureblob-upload-concurrency= --azureblob-upload-cutoff= --azureblob-use-az
            --azureblob-use-copy-blob --azureblob-use-emulator --azureblob-use-msi
            --azureblob-username= --azurefiles-account= --azurefiles-chunk-size=
            --azurefiles-client-certificate-password= --azurefiles-client-certificate-path=
            --azurefiles-client-id= --azurefiles-client-secret=
            --azurefiles-client-send-certificate-chain --azurefiles-connection-string=
            --azurefiles-description= --azurefiles-disable-instance-discovery --azurefiles-encoding=
            --azurefiles-endpoint= --azurefiles-env-auth --azurefiles-key=
            --azurefiles-max-stream-size= --azurefiles-msi-client-id= --azurefiles-msi-mi-res-id=
            --azurefiles-msi-object-id= --azurefiles-password= --azurefiles-sas-url=
            --azurefiles-service-principal-file= --azurefiles-share-name= --azurefiles-tenant=
            --azurefiles-upload-concurrency= --azurefiles-use-az --azurefiles-use-emulator
            --azurefiles-use-msi --azurefiles-username= --b2-account= --b2-chunk-size=
            --b2-copy-cutoff= --b2-description= --b2-disable-checksum --b2-download-auth-duration=
            --b2-download-url= --b2-encoding= --b2-endpoint= --b2-hard-delete --b2-key=
            --b2-lifecycle= --b2-sse-customer-algorithm= --b2-sse-customer-key=
            --b2-sse-customer-key-base64= --b2-sse-customer-key-md5= --b2-test-mode=
            --b2-upload-concurrency= --b2-upload-cutoff= --b2-version-at= --b2-versions
            --backup-dir= --bind= --box-access-token= --box-auth-url= --box-box-config-file=
            --box-box-sub-type= --box-client-credentials --box-client-id= --box-client-secret=
            --box-commit-retries= --box-description= --box-encoding= --box-impersonate=
            --box-list-chunk= --box-owned-by= --box-root-folder-id= --box-token= --box-token-url=
            --box-upload-cutoff= --buffer-size= --bwlimit= --bwlimit-file= --ca-cert=
            --cache-chunk-clean-interval= --cache-chunk-no-memory --cache-chunk-path=
            --cache-chunk-size= --cache-chunk-total-size= --cache-db-path= --cache-db-purge
            --cache-db-wait-time= --cache-description= --cache-dir= --cache-info-age=
            --cache-plex-insecure= --cache-plex-password= --cache-plex-url= --cache-plex-username=
            --cache-read-retries= --cache-remote= --cache-rps= --cache-tmp-upload-path=
            --cache-tmp-wait-time= --cache-workers= --cache-writes --check-first --checkers=
            --checksum --chunker-chunk-size= --chunker-description= --chunker-fail-hard
            --chunker-hash-type= --chunker-remote= --client-cert= --client-key= --client-pass=
            --cloudinary-adjust-media-files-extensions --cloudinary-api-key=
            --cloudinary-api-secret= --cloudinary-cloud-name= --cloudinary-description=
            --cloudinary-encoding= --cloudinary-eventually-consistent-delay=
            --cloudinary-media-extensions= --cloudinary-upload-prefix= --cloudinary-upload-preset=
            --color= --combine-description= --combine-upstreams= --combined= --compare-dest=
            --compress-description= --compress-level= --compress-mode= --compress-ram-cache-limit=
            --compress-remote= --config= --contimeout= --copy-dest= --copy-links --cpuprofile=
            --create-empty-src-dirs --crypt-description= --crypt-directory-name-encryption
            --crypt-filename-encoding= --crypt-filename-encryption= --crypt-no-data-encryption
            --crypt-pass-bad-blocks --crypt-password= --crypt-password2= --crypt-remote=
            --crypt-server-side-across-configs --crypt-show-mapping --crypt-strict-names
            --crypt-suffix= --csv --cutoff-mode= --default-time= --delete-after --delete-before
            --delete-during --delete-excluded --dest-after= --differ= --dir-slash --dirs-only
            --disable= --disable-http-keep-alives --disable-http2 --doi-description= --doi-doi=
            --doi-doi-resolver-api-url= --doi-provider= --drime-access-token= --drime-chunk-size=
            --drime-description= --drime-encoding= --drime-hard-delete --drime-list-chunk=
            --drime-root-folder-id= --drime-upload-concurrency= --drime-upload-cutoff=
            --drime-workspace-id= --drive-acknowledge-abuse --drive-allow-import-name-change
            --drive-auth-owner-only --drive-auth-url= --drive-chunk-size= --drive-client-credentials
            --drive-client-id= --drive-client-secret= --drive-copy-shortcut-content
            --drive-description= --drive-disable-http2 --drive-encoding= --drive-env-auth
            --drive-export-formats= --drive-fast-list-bug-fix --drive-formats= --drive-impersonate=
            --drive-import-formats= --drive-keep-revision-forever --drive-list-chunk=
            --drive-metadata-enforce-expansive-access --drive-metadata-labels=
            --drive-metadata-owner= --drive-metadata-permissions= --drive-pacer-burst=
            --drive-pacer-min-sleep= --drive-resource-key= --drive-root-folder-id= --drive-scope=
            --drive-server-side-across-configs --drive-service-account-credentials=
            --drive-service-account-file= --drive-shared-with-me --drive-show-all-gdocs
            --drive-size-as-quota --drive-skip-checksum-gphotos --drive-skip-dangling-shortcuts
            --drive-skip-gdocs --drive-skip-shortcuts --drive-starred-only
            --drive-stop-on-download-limit --drive-stop-on-upload-limit --drive-team-drive=
            --drive-token= --drive-token-url= --drive-trashed-only --drive-upload-cutoff=
            --drive-use-created-date --drive-use-shared-date --drive-use-trash
            --drive-v2-download-min-size= --dropbox-auth-url= --dropbox-batch-mode=
            --dropbox-batch-size= --dropbox-batch-timeout= --dropbox-chunk-size=
            --dropbox-client-credentials --dropbox-client-id= --dropbox-client-secret=
            --dropbox-description= --dropbox-encoding= --dropbox-export-formats=
            --dropbox-impersonate= --dropbox-pacer-min-sleep= --dropbox-root-namespace=
            --dropbox-shared-files --dropbox-shared-folders --dropbox-show-all-exports
            --dropbox-skip-exports --dropbox-token= --dropbox-token-url= --dry-run --dscp= --dump=
            --dump-bodies --dump-headers --error= --error-on-no-transfer --exclude= --exclude-from=
            --exclude-if-present= --expect-continue-timeout= --fast-list --fichier-api-key=
            --fichier-cdn --fichier-description= --fichier-encoding= --fichier-file-password=
            --fichier-folder-password= --fichier-shared-folder= --filefabric-description=
            --filefabric-encoding= --filefabric-permanent-token= --filefabric-root-folder-id=
            --filefabric-token= --filefabric-token-expiry= --filefabric-url= --filefabric-version=
            --filelu-chunk-size= --filelu-description= --filelu-encoding= --filelu-key=
            --filelu-upload-cutoff= --filen-api-key= --filen-auth-version= --filen-base-folder-uuid=
            --filen-description= --filen-email= --filen-encoding= --filen-master-keys=
            --filen-password= --filen-private-key= --filen-public-key= --filen-upload-concurrency=
            --files-from= --files-from-raw= --files-only --filescom-api-key= --filescom-description=
            --filescom-encoding= --filescom-password= --filescom-site= --filescom-username=
            --filter= --filter-from= --fix-case --format= --fs-cache-expire-duration=
            --fs-cache-expire-interval= --ftp-allow-insecure-tls-ciphers --ftp-ask-password
            --ftp-close-timeout= --ftp-concurrency= --ftp-description= --ftp-disable-epsv
            --ftp-disable-mlsd --ftp-disable-tls13 --ftp-disable-utf8 --ftp-encoding=
            --ftp-explicit-tls --ftp-force-list-hidden --ftp-host= --ftp-http-proxy=
            --ftp-idle-timeout= --ftp-no-check-certificate --ftp-no-check-upload --ftp-pass=
            --ftp-port= --ftp-shut-timeout= --ftp-socks-proxy= --ftp-tls --ftp-tls-cache-size=
            --ftp-user= --ftp-writing-mdtm --gcs-access-token= --gcs-anonymous --gcs-auth-url=
            --gcs-bucket-acl= --gcs-bucket-policy-only --gcs-client-credentials --gcs-client-id=
            --gcs-client-secret= --gcs-decompress --gcs-description= --gcs-directory-markers
            --gcs-encoding= --gcs-endpoint= --gcs-env-auth --gcs-location= --gcs-no-check-bucket
            --gcs-object-acl= --gcs-project-number= --gcs-service-account-file= --gcs-storage-class=
            --gcs-token= --gcs-token-url= --gcs-user-project= --gofile-access-token=
            --gofile-account-id= --gofile-description= --gofile-encoding= --gofile-list-chunk=
            --gofile-root-folder-id= --gphotos-auth-url= --gphotos-batch-mode= --gphotos-batch-size=
            --gphotos-batch-timeout= --gphotos-client-credentials --gphotos-client-id=
            --gphotos-client-secret= --gphotos-description= --gphotos-encoding=
            --gphotos-include-archived --gphotos-proxy= --gphotos-read-only --gphotos-read-size
            --gphotos-start-year= --gphotos-token= --gphotos-token-url= --group= --hash=
            --hash-filter= --hasher-auto-size= --hasher-description= --hasher-hashes=
            --hasher-max-age= --hasher-remote= --hdfs-data-transfer-protection= --hdfs-description=
            --hdfs-encoding= --hdfs-namenode= --hdfs-service-principal-name= --hdfs-username=
            --header= --header-download= --header-upload= --help --hidrive-auth-url=
            --hidrive-chunk-size= --hidrive-client-credentials --hidrive-client-id=
            --hidrive-client-secret= --hidrive-description= --hidrive-disable-fetching-member-count
            --hidrive-encoding= --hidrive-endpoint= --hidrive-root-prefix= --hidrive-scope-access=
            --hidrive-scope-role= --hidrive-token= --hidrive-token-url=
            --hidrive-upload-concurrency= --hidrive-upload-cutoff= --http-description=
            --http-headers= --http-no-escape --http-no-head --http-no-slash --http-proxy=
            --http-url= --human-readable --iclouddrive-apple-id= --iclouddrive-client-id=
            --iclouddrive-description= --iclouddrive-encoding= --iclouddrive-password= --ignore-case
            --ignore-case-sync --ignore-checksum --ignore-errors --ignore-existing --ignore-size
            --ignore-times --imagekit-description= --imagekit-encoding= --imagekit-endpoint=
            --imagekit-only-signed --imagekit-private-key= --imagekit-public-key=
            --imagekit-upload-tags= --imagekit-versions --immutable --include= --include-from=
            --inplace --interactive --internetarchive-access-key-id= --internetarchive-description=
            --internetarchive-disable-checksum --internetarchive-encoding=
            --internetarchive-endpoint= --internetarchive-front-endpoint=
            --internetarchive-item-derive --internetarchive-item-metadata=
            --internetarchive-secret-access-key= --internetarchive-wait-archive=
            --internxt-description= --internxt-email= --internxt-encoding= --internxt-pass=
            --internxt-skip-hash-validation --jottacloud-auth-url= --jottacloud-client-credentials
            --jottacloud-client-id= --jottacloud-client-secret= --jottacloud-description=
            --jottacloud-encoding= --jottacloud-hard-delete --jottacloud-md5-memory-limit=
            --jottacloud-no-versions --jottacloud-token= --jottacloud-token-url=
            --jottacloud-trashed-only --jottacloud-upload-resume-limit= --koofr-description=
            --koofr-encoding= --koofr-endpoint= --koofr-mountid= --koofr-password= --koofr-provider=
            --koofr-setmtime --koofr-user= --kv-lock-time= --linkbox-description= --linkbox-token=
            --links --list-cutoff= --local-case-insensitive --local-case-sensitive
            --local-description= --local-encoding= --local-hashes= --local-links
            --local-no-check-updated --local-no-clone --local-no-preallocate --local-no-set-modtime
            --local-no-sparse --local-nounc --local-time-type= --local-unicode-normalization
            --local-zero-size-links --log-file= --log-file-compress --log-file-max-age=
            --log-file-max-backups= --log-file-max-size= --log-format= --log-level= --log-systemd
            --low-level-retries= --mailru-auth-url= --mailru-check-hash --mailru-client-credentials
            --mailru-client-id= --mailru-client-secret= --mailru-description= --mailru-encoding=
            --mailru-pass= --mailru-speedup-enable --mailru-speedup-file-patterns=
            --mailru-speedup-max-disk= --mailru-speedup-max-memory= --mailru-token=
            --mailru-token-url= --mailru-user= --match= --max-age= --max-backlog=
            --max-buffer-memory= --max-connections= --max-delete= --max-delete-size= --max-depth=
            --max-duration= --max-size= --max-stats-groups= --max-transfer= --mega-2fa= --mega-debug
            --mega-description= --mega-encoding= --mega-hard-delete --mega-pass= --mega-use-https
            --mega-user= --memory-description= --memory-discard --memprofile= --metadata
            --metadata-exclude= --metadata-exclude-from= --metadata-filter= --metadata-filter-from=
            --metadata-include= --metadata-include-from= --metadata-mapper= --metadata-set=
            --metrics-addr= --metrics-allow-origin= --metrics-baseurl= --metrics-cert=
            --metrics-client-ca= --metrics-htpasswd= --metrics-key= --metrics-max-header-bytes=
            --metrics-min-tls-version= --metrics-pass= --metrics-realm= --metrics-salt=
            --metrics-server-read-timeout= --metrics-server-write-timeout= --metrics-template=
            --metrics-user= --metrics-user-from-header= --min-age= --min-size= --missing-on-dst=
            --missing-on-src= --modify-window= --multi-thread-chunk-size= --multi-thread-cutoff=
            --multi-thread-streams= --multi-thread-write-buffer-size= --name --name-transform=
            --netstorage-account= --netstorage-description= --netstorage-host=
            --netstorage-protocol= --netstorage-secret= --no-check-certificate --no-check-dest
            --no-console --no-gzip-encoding --no-traverse --no-unicode-normalization
            --no-update-dir-modtime --no-update-modtime --one-file-system --onedrive-access-scopes=
            --onedrive-auth-url= --onedrive-av-override --onedrive-chunk-size=
            --onedrive-client-credentials --onedrive-client-id= --onedrive-client-secret=
            --onedrive-delta --onedrive-description= --onedrive-drive-id= --onedrive-drive-type=
            --onedrive-encoding= --onedrive-expose-onenote-files --onedrive-hard-delete
            --onedrive-hash-type= --onedrive-link-password= --onedrive-link-scope=
            --onedrive-link-type= --onedrive-list-chunk= --onedrive-metadata-permissions=
            --onedrive-no-versions --onedrive-region= --onedrive-root-folder-id=
            --onedrive-server-side-across-configs --onedrive-tenant= --onedrive-token=
            --onedrive-token-url= --onedrive-upload-cutoff= --oos-attempt-resume-upload
            --oos-chunk-size= --oos-compartment= --oos-config-file= --oos-config-profile=
            --oos-copy-cutoff= --oos-copy-timeout= --oos-description= --oos-disable-checksum
            --oos-encoding= --oos-endpoint= --oos-leave-parts-on-error --oos-max-upload-parts=
            --oos-namespace= --oos-no-check-bucket --oos-provider= --oos-region=
            --oos-sse-customer-algorithm= --oos-sse-customer-key= --oos-sse-customer-key-file=
            --oos-sse-customer-key-sha256= --oos-sse-kms-key-id= --oos-storage-tier=
            --oos-upload-concurrency= --oos-upload-cutoff= --opendrive-access=
            --opendrive-chunk-size= --opendrive-description= --opendrive-encoding=
            --opendrive-password= --opendrive-username= --order-by= --partial-suffix=
            --password-command= --pcloud-auth-url= --pcloud-client-credentials --pcloud-client-id=
            --pcloud-client-secret= --pcloud-description= --pcloud-encoding= --pcloud-hostname=
            --pcloud-password= --pcloud-root-folder-id= --pcloud-token= --pcloud-token-url=
            --pcloud-username= --pikpak-chunk-size= --pikpak-description= --pikpak-device-id=
            --pikpak-encoding= --pikpak-hash-memory-limit= --pikpak-no-media-link --pikpak-pass=
            --pikpak-root-folder-id= --pikpak-trashed-only --pikpak-upload-concurrency=
            --pikpak-upload-cutoff= --pikpak-use-trash --pikpak-user= --pikpak-user-agent=
            --pixeldrain-api-key= --pixeldrain-api-url= --pixeldrain-description=
            --pixeldrain-root-folder-id= --premiumizeme-auth-url= --premiumizeme-client-credentials
            --premiumizeme-client-id= --premiumizeme-client-secret= --premiumizeme-description=
            --premiumizeme-encoding= --premiumizeme-token= --premiumizeme-token-url= --progress
            --progress-terminal-title --protondrive-2fa= --protondrive-app-version=
            --protondrive-description= --protondrive-enable-caching --protondrive-encoding=
            --protondrive-mailbox-password= --protondrive-original-file-size
            --protondrive-otp-secret-key= --protondrive-password=
            --protondrive-replace-existing-draft --protondrive-username= --putio-auth-url=
            --putio-client-credentials --putio-client-id= --putio-client-secret=
            --putio-description= --putio-encoding= --putio-token= --putio-token-url=
            --qingstor-access-key-id= --qingstor-chunk-size= --qingstor-connection-retries=
            --qingstor-description= --qingstor-encoding= --qingstor-endpoint= --qingstor-env-auth
            --qingstor-secret-access-key= --qingstor-upload-concurrency= --qingstor-upload-cutoff=
            --qingstor-zone= --quatrix-api-key= --quatrix-description=
            --quatrix-effective-upload-time= --quatrix-encoding= --quatrix-hard-delete
            --quatrix-host= --quatrix-maximal-summary-chunk-size= --quatrix-minimal-chunk-size=
            --quatrix-skip-project-folders --quiet --rc --rc-addr= --rc-allow-origin= --rc-baseurl=
            --rc-cert= --rc-client-ca= --rc-enable-metrics --rc-files= --rc-htpasswd=
            --rc-job-expire-duration= --rc-job-expire-interval= --rc-key= --rc-max-header-bytes=
            --rc-min-tls-version= --rc-no-auth --rc-pass= --rc-realm= --rc-salt= --rc-serve
            --rc-serve-no-modtime --rc-server-read-timeout= --rc-server-write-timeout=
            --rc-template= --rc-user= --rc-user-from-header= --rc-web-fetch-url= --rc-web-gui
            --rc-web-gui-force-update --rc-web-gui-no-open-browser --rc-web-gui-update
            --refresh-times --retries= --retries-sleep= --s3-access-key-id= --s3-acl=
            --s3-bucket-acl= --s3-chunk-size= --s3-copy-cutoff= --s3-decompress --s3-description=
            --s3-directory-bucket --s3-directory-markers --s3-disable-checksum --s3-disable-http2
            --s3-download-url= --s3-encoding= --s3-endpoint= --s3-env-auth --s3-force-path-style
            --s3-ibm-api-key= --s3-ibm-resource-instance-id= --s3-leave-parts-on-error
            --s3-list-chunk= --s3-list-url-encode= --s3-list-version= --s3-location-constraint=
            --s3-max-upload-parts= --s3-might-gzip= --s3-no-check-bucket --s3-no-head
            --s3-no-head-object --s3-no-system-metadata --s3-profile= --s3-provider= --s3-region=
            --s3-requester-pays --s3-role-arn= --s3-role-external-id= --s3-role-session-duration=
            --s3-role-session-name= --s3-sdk-log-mode= --s3-secret-access-key=
            --s3-server-side-encryption= --s3-session-token= --s3-shared-credentials-file=
            --s3-sign-accept-encoding= --s3-sse-customer-algorithm= --s3-sse-customer-key=
            --s3-sse-customer-key-base64= --s3-sse-customer-key-md5= --s3-sse-kms-key-id=
            --s3-storage-class= --s3-upload-concurrency= --s3-upload-cutoff=
            --s3-use-accelerate-endpoint --s3-use-accept-encoding-gzip --s3-use-already-exists=
            --s3-use-arn-region --s3-use-data-integrity-protections= --s3-use-dual-stack
            --s3-use-multipart-etag= --s3-use-multipart-uploads= --s3-use-presigned-request
            --s3-use-unsigned-payload= --s3-use-x-id= --s3-v2-auth --s3-version-at=
            --s3-version-deleted --s3-versions --seafile-2fa --seafile-create-library
            --seafile-description= --seafile-encoding= --seafile-library= --seafile-library-key=
            --seafile-pass= --seafile-url= --seafile-user= --separator= --server-side-across-configs
            --sftp-ask-password --sftp-blake3sum-command= --sftp-chunk-size= --sftp-ciphers=
            --sftp-concurrency= --sftp-connections= --sftp-copy-is-hardlink --sftp-crc32sum-command=
            --sftp-description= --sftp-disable-concurrent-reads --sftp-disable-concurrent-writes
            --sftp-disable-hashcheck --sftp-hashes= --sftp-host= --sftp-host-key-algorithms=
            --sftp-http-proxy= --sftp-idle-timeout= --sftp-key-exchange= --sftp-key-file=
            --sftp-key-file-pass= --sftp-key-pem= --sftp-key-use-agent --sftp-known-hosts-file=
            --sftp-macs= --sftp-md5sum-command= --sftp-pass= --sftp-path-override= --sftp-port=
            --sftp-pubkey= --sftp-pubkey-file= --sftp-server-command= --sftp-set-env=
            --sftp-set-modtime --sftp-sha1sum-command= --sftp-sha256sum-command= --sftp-shell-type=
            --sftp-skip-links --sftp-socks-proxy= --sftp-ssh= --sftp-subsystem= --sftp-use-fstat
            --sftp-use-insecure-cipher --sftp-user= --sftp-xxh128sum-command=
            --sftp-xxh3sum-command= --shade-api-key= --shade-chunk-size= --shade-description=
            --shade-drive-id= --shade-encoding= --shade-endpoint= --shade-max-upload-parts=
            --shade-token= --shade-token-expiry= --shade-upload-concurrency= --sharefile-auth-url=
            --sharefile-chunk-size= --sharefile-client-credentials --sharefile-client-id=
            --sharefile-client-secret= --sharefile-description= --sharefile-encoding=
            --sharefile-endpoint= --sharefile-root-folder-id= --sharefile-token=
            --sharefile-token-url= --sharefile-upload-cutoff= --sia-api-password= --sia-api-url=
            --sia-description= --sia-encoding= --sia-user-agent= --size-only --skip-links
            --skip-specials --smb-case-insensitive --smb-description= --smb-domain= --smb-encoding=
            --smb-hide-special-share --smb-host= --smb-idle-timeout= --smb-kerberos-ccache=
            --smb-pass= --smb-port= --smb-spn= --smb-use-kerberos --smb-user= --stats=
            --stats-file-name-length= --stats-log-level= --stats-one-line --stats-one-line-date
            --stats-one-line-date-format= --stats-unit= --storj-access-grant= --storj-api-key=
            --storj-description= --storj-passphrase= --storj-provider= --storj-satellite-address=
            --streaming-upload-cutoff= --suffix= --suffix-keep-extension --sugarsync-access-key-id=
            --sugarsync-app-id= --sugarsync-authorization= --sugarsync-authorization-expiry=
            --sugarsync-deleted-id= --sugarsync-description= --sugarsync-encoding=
            --sugarsync-hard-delete --sugarsync-private-access-key= --sugarsync-refresh-token=
            --sugarsync-root-id= --sugarsync-user= --swift-application-credential-id=
            --swift-application-credential-name= --swift-application-credential-secret=
            --swift-auth= --swift-auth-token= --swift-auth-version= --swift-chunk-size=
            --swift-description= --swift-domain= --swift-encoding= --swift-endpoint-type=
            --swift-env-auth --swift-fetch-until-empty-page --swift-key=
            --swift-leave-parts-on-error --swift-no-chunk --swift-no-large-objects
            --swift-partial-page-fetch-threshold= --swift-region= --swift-storage-policy=
            --swift-storage-url= --swift-tenant= --swift-tenant-domain= --swift-tenant-id=
            --swift-use-segments-container= --swift-user= --swift-user-id= --syslog
            --syslog-facility= --temp-dir= --timeformat= --timeout= --tpslimit= --tpslimit-burst=
            --track-renames --track-renames-strategy= --transfers= --ulozto-app-token=
            --ulozto-description= --ulozto-encoding= --ulozto-list-page-size= --ulozto-password=
            --ulozto-root-folder-slug= --ulozto-username= --union-action-policy= --union-cache-time=
            --union-create-policy= --union-description= --union-min-free-space=
            --union-search-policy= --union-upstreams= --update --use-cookies --use-json-log
            --use-mmap --use-server-modtime --user-agent= --verbose --webdav-auth-redirect
            --webdav-bearer-token= --webdav-bearer-token-command= --webdav-description=
            --webdav-encoding= --webdav-headers= --webdav-nextcloud-chunk-size=
            --webdav-owncloud-exclude-mounts --webdav-owncloud-exclude-shares
            --webdav-pacer-min-sleep= --webdav-pass= --webdav-unix-socket= --webdav-url=
            --webdav-user= --webdav-vendor= --yandex-auth-url= --yandex-client-credentials
            --yandex-client-id= --yandex-client-secret= --yandex-description= --yandex-encoding=
            --yandex-hard-delete --yandex-spoof-ua --yandex-token= --yandex-token-url=
            --zoho-auth-url= --zoho-client-credentials --zoho-client-id= --zoho-client-secret=
            --zoho-description= --zoho-encoding= --zoho-region= --zoho-token= --zoho-token-url=
            --zoho-upload-cutoff= -F= -I -L -M -P -c -d -f= -h -i -l -n -q -s= -t= -u -v -x
        """,
        "",
    ),
    "redis-cli": (
        "7.0.15",
        """
            --askpass --bigkeys --cacert= --cacertdir= --cert= --cluster= --csv --eval=
            --functions-rdb= --help --hotkeys --insecure --intrinsic-latency= --json --key=
            --latency --latency-dist --latency-history --ldb --ldb-sync-mode --lru-test= --memkeys
            --memkeys-samples= --no-auth-warning --no-raw --pass= --pattern= --pipe --pipe-timeout=
            --quoted-input --quoted-json --quoted-pattern= --raw --rdb= --replica --scan
            --show-pushes= --sni= --stat --tls --tls-ciphers= --tls-ciphersuites= --user= --verbose
            --version -2 -3 -D= -X -a= -c -d= -e -h= -i= -n= -p= -r= -s= -u= -x
        """,
        "",
    ),
    "restic": (
        "0.18.1",
        """
            --cacert= --cache-dir= --cleanup-cache --compression= --help --http-user-agent=
            --insecure-no-password --insecure-tls --json --key-hint= --limit-download=
            --limit-upload= --no-cache --no-extra-verify --no-lock --option= --pack-size=
            --password-command= --password-file= --quiet --repo= --repository-file= --retry-lock=
            --stuck-request-timeout= --tls-client-cert= --verbose -h -o= -p= -q -r= -v
        """,
        """
            --archive= --compact --delete --dry-run --exclude= --exclude-file= --exclude-xattr=
            --forget --group-by= --host= --iexclude= --iexclude-file= --iinclude= --iinclude-file=
            --include= --include-file= --include-xattr= --keep-daily= --keep-hourly= --keep-last=
            --keep-monthly= --keep-tag= --keep-weekly= --keep-within= --keep-within-daily=
            --keep-within-hourly= --keep-within-monthly= --keep-within-weekly= --keep-within-yearly=
            --keep-yearly= --max-repack-size= --max-unused= --new-host= --new-time= --overwrite=
            --path= --prune --repack-cacheable-only --repack-small --repack-smaller-than=
            --repack-uncompressed --snapshot-summary --sparse --target= --unsafe-allow-remove-all
            --verify -H~ -a~ -c -d~ -e~ -g~ -i~ -l~ -m~ -n -s -t~ -w~ -y~
        """,
    ),
    "rq": (
        "3.1.0",
        "",
        """
            --all --config= --connection-class= --help --job-class= --path= --queue-class=
            --serializer= --url= --worker-class= -P~ -S~ -a -c~ -j~ -u~ -w~
        """,
    ),
    "rsync": (
        "3.5.0",
        """
            --8-bit-output --acls --address= --append --archive --atimes --backup --backup-dir=
            --block-size= --blocking-io --bwlimit= --checksum --checksum-choice= --checksum-seed=
            --chmod= --chown= --compare-dest= --compress --compress-choice= --compress-level=
            --compress-threads= --confine-root= --contimeout= --copy-as= --copy-dest= --copy-devices
            --copy-dirlinks --copy-links --copy-unsafe-links --crtimes --cvs-exclude --debug= --del
            --delay-updates --delete --delete-after --delete-before --delete-delay --delete-during
            --delete-excluded --delete-missing-args --devices --dirs --drop-D --dry-run
            --early-input= --exclude= --exclude-from= --executability --existing --fake-super
            --files-from= --filter= --force --from0 --fsync --fuzzy --group --groupmap= --hard-links
            --human-readable --i-r --iconv= --ignore-errors --ignore-existing --ignore-missing-args
            --ignore-non-existing --ignore-times --inc-recursive --include= --include-from= --info=
            --inplace --insecure-links --ipv4 --ipv6 --itemize-changes --keep-dirlinks --link-dest=
            --links --list-only --log-file= --log-file-format= --max-alloc= --max-delete=
            --max-size= --min-size= --mkpath --modify-window= --munge-links --no-OPTION --no-W
            --no-i-r --no-implied-dirs --no-inc-recursive --no-motd --no-whole-file --numeric-ids
            --old-args --old-d --old-dirs --omit-dir-times --omit-link-times --one-file-system
            --only-write-batch= --open-noatime --out-format= --outbuf= --owner --partial
            --partial-dir= --password-file= --perms --port= --preallocate --progress --protocol=
            --prune-empty-dirs --quiet --read-batch= --recursive --relative --remote-option=
            --remove-source-files --rsh= --rsync-path= --safe-links --secluded-args --size-only
            --skip-compress= --sockopts= --sparse --specials --stats --stderr= --stop-after=
            --stop-at= --suffix= --super --temp-dir= --timeout= --times --trust-sender --update
            --usermap= --verbose --version --whole-file --write-batch= --write-devices --xattrs -0
            -4 -6 -8 -A -B= -C -D -E -F -H -I -J -K -L -M= -N -O -P -R -S -T= -U -V -W -X -a -b -c
            -d -e= -f= -g -h -i -k -l -m -n -o -p -q -r -s -t -u -v -x -y -z
        """,
        "",
    ),
    "runuser": (
        "2.38.1",
        """
            --command= --fast --group= --help --preserve-environment --pty --session-command=
            --shell= --supp-group= --user= --version --whitelist-environment= -G= -P -V -c= -f -g=
            -h -m -p -s= -u= -w=
        """,
        "",
    ),
    "s3cmd": (
        "2.4.0",
        """
            --access-logging-target-prefix= --access_key= --access_token= --acl-grant= --acl-private
            --acl-public --acl-revoke= --add-destination= --add-encoding-exts= --add-header=
            --bucket-location= --ca-certs= --cache-file= --cf-add-cname= --cf-comment=
            --cf-default-root-object= --cf-invalidate --cf-invalidate-default-index
            --cf-no-invalidate-default-index-root --cf-remove-cname= --check-certificate
            --check-hostname --check-md5 --config= --configure --content-disposition=
            --content-type= --continue --continue-put --debug --default-mime-type= --delay-updates
            --delete-after --delete-after-fetch --delete-removed --disable --disable-multipart
            --dry-run --dump-config --enable --encoding= --encrypt --exclude= --exclude-from=
            --expiry-date= --expiry-days= --expiry-prefix= --files-from= --follow-symlinks --force
            --guess-mime-type --help --host= --host-bucket= --human-readable-sizes --include=
            --include-from= --keep-dirs --limit= --limit-rate= --list-allow-unordered --list-md5
            --long-listing --max-delete= --max-retries= --mime-type= --multipart-chunk-size-mb=
            --no-access-logging --no-check-certificate --no-check-hostname --no-check-md5
            --no-connection-pooling --no-delete-removed --no-encrypt --no-guess-mime-type
            --no-mime-magic --no-preserve --no-progress --no-reduced-redundancy --no-rr --no-ssl
            --preserve --progress --quiet --recursive --reduced-redundancy --region=
            --remove-header= --requester-pays --restore-days= --restore-priority= --rexclude=
            --rexclude-from= --rinclude= --rinclude-from= --rr --secret_key=
            --server-side-encryption --server-side-encryption-kms-id= --signature-v2
            --skip-destination-validation --skip-existing --ssl --ssl-cert= --ssl-key= --stats
            --stop-on-error --storage-class= --upload-id= --verbatim --verbose --version --ws-error=
            --ws-index= -D= -F -H -M -P -c= -d -e -f -h -l -m= -n -p -q -r -s -v
        """,
        "",
    ),
    "s4cmd": (
        "2.1.0",
        """
            --API-ACL= --API-CacheControl= --API-ContentDisposition= --API-ContentEncoding=
            --API-ContentLanguage= --API-ContentMD5= --API-ContentType= --API-CopySourceIfMatch=
            --API-CopySourceIfModifiedSince= --API-CopySourceIfNoneMatch=
            --API-CopySourceIfUnmodifiedSince= --API-CopySourceRange=
            --API-CopySourceSSECustomerAlgorithm= --API-CopySourceSSECustomerKey=
            --API-CopySourceSSECustomerKeyMD5= --API-ETag= --API-Expires= --API-GrantFullControl=
            --API-GrantRead= --API-GrantReadACP= --API-GrantWriteACP= --API-IfMatch=
            --API-IfModifiedSince= --API-IfNoneMatch= --API-IfUnmodifiedSince= --API-MFA=
            --API-Metadata= --API-MetadataDirective= --API-RequestPayer= --API-SSECustomerAlgorithm=
            --API-SSECustomerKey= --API-SSECustomerKeyMD5= --API-SSEKMSKeyId=
            --API-ServerSideEncryption= --API-StorageClass= --API-VersionId=
            --API-WebsiteRedirectLocation= --access-key= --batch-delete-size= --config= --debug
            --delete-removed --dry-run --endpoint-url= --force --help --ignore-empty-source
            --last-modified-after= --last-modified-before= --max-singlepart-copy-size=
            --max-singlepart-download-size= --max-singlepart-upload-size= --multipart-split-size=
            --num-threads= --recursive --retry= --retry-delay= --secret-key= --show-directory
            --sync-check --use-ssl --validate --verbose --version -D -c= -d -f -h -n -p= -r -s -t=
        """,
        "",
    ),
    "s5cmd": (
        "a build with no version",
        """
            --credentials-file= --dry-run --endpoint-url= --exclude= --help --include=
            --install-completion --json --log= --no-sign-request --no-verify-ssl --numworkers=
            --profile= --raw --request-payer= --retry-count= --stat --use-list-objects-v1 -h -r=
        """,
        """
            --acl= --all-versions --cache-control= --concurrency= --content-disposition=
            --content-encoding= --content-type= --delete --destination-region= --exit-on-error
            --expires= --force-glacier-transfer --ignore-glacier-warnings --metadata=
            --metadata-directive= --no-follow-symlinks --part-size= --size-only --source-region=
            --sse= --sse-kms-key-id= --storage-class= --version-id= -c~ -p~
        """,
    ),
    "sentry-cli": (
        "3.8.3",
        """
            --auth-token= --header= --help --log-level= --quiet --url= --version -V -h
        """,
        """
            --org= --project= -o~ -p~
        """,
    ),
    "setpriv": (
        "2.38.1",
        """
            --ambient-caps= --apparmor-profile= --bounding-set= --clear-groups --dump --egid=
            --euid= --groups= --help --inh-caps= --init-groups --keep-groups --nnp --no-new-privs
            --regid= --reset-env --reuid= --rgid= --ruid= --securebits= --selinux-label= --version
            -V -d -h
        """,
        "",
    ),
    "sgdisk": (
        "1.0.9",
        """
            --align-end --attributes= --backup= --byte-swap-name= --change-name= --clear --delete=
            --disk-guid= --display-alignment --end-of-largest --first-aligned-in-largest
            --first-in-largest --gpttombr= --help --hybrid= --info= --largest-new= --list-types
            --load-backup= --mbrtogpt --move-main-table= --move-second-header --new=
            --partition-guid= --pretend --print --print-mbr --randomize-guids --recompute-chs
            --replicate= --resize-table= --set-alignment= --sort --transform-bsd= --transpose=
            --typecode= --usage --verify --version --zap --zap-all -? -A= -B= -C -D -E -F -G -I -L
            -N= -O -P -R= -S= -T= -U= -V -Z -a= -b= -c= -d= -e -f -g -h= -i= -j= -l= -m= -n= -o -p
            -r= -s -t= -u= -v -z
        """,
        "",
    ),
    "skopeo": (
        "1.9.3",
        """
            --authfile= --command-timeout= --debug --help --insecure-policy --override-arch=
            --override-os= --override-variant= --policy= --registries.d= --retry-times= --tmpdir=
            --version -h -v
        """,
        """
            --additional-tag= --all --cert-dir= --creds= --daemon-host= --decryption-key=
            --dest-authfile= --dest-cert-dir= --dest-compress --dest-compress-format=
            --dest-compress-level= --dest-creds= --dest-daemon-host= --dest-decompress
            --dest-no-creds --dest-oci-accept-uncompressed-layers --dest-password=
            --dest-precompute-digests --dest-registry-token= --dest-shared-blob-dir=
            --dest-tls-verify --dest-username= --digestfile= --encrypt-layer= --encryption-key=
            --format= --multi-arch= --no-creds --password= --preserve-digests --quiet
            --registry-token= --remove-signatures --shared-blob-dir= --sign-by=
            --sign-by-sigstore-private-key= --sign-identity= --sign-passphrase-file= --src-authfile=
            --src-cert-dir= --src-creds= --src-daemon-host= --src-no-creds --src-password=
            --src-registry-token= --src-shared-blob-dir= --src-tls-verify --src-username=
            --tls-verify --username= -a -f~ -q
        """,
    ),
    "snapper": (
        "0.10.4",
        """
            --abbreviate --all-configs --ambit= --cleanup-algorithm= --columns= --command=
            --command-options --config= --csvout --description= --diff-cmd= --disable-used-space
            --extensions= --free-space= --from --fstype= --global-options --input= --iso --jsonout
            --machine-readable= --no-dbus --output= --path= --pre-number= --print-number --quiet
            --read-only --read-write --root= --separator= --sync --table-style= --template= --type=
            --userdata= --utc --verbose --version -a~ -c= -d= -f= -i= -o= -p -q -r= -s -t= -u= -v
            -x=
        """,
        "",
    ),
    "softhsm2-util": (
        "2.6.1",
        """
            --aes --delete-token --file-pin= --force --free --help --id= --import= --init-token
            --label= --module= --no-public-key --pin= --serial= --show-slots --slot= --so-pin=
            --token= --version -h -v
        """,
        "",
    ),
    "sops": (
        "3.13.1",
        """
            --add-age= --add-azure-kv= --add-gcp-kms= --add-hc-vault-transit= --add-hckms=
            --add-kms= --add-pgp= --age= --aws-profile= --azure-kv= --check-for-updates --config=
            --decrypt --decryption-order= --disable-version-check --enable-local-keyservice
            --encrypt --encrypted-comment-regex= --encrypted-regex= --encrypted-suffix=
            --encryption-context= --extract= --filename-override= --gcp-kms= --hc-vault-transit=
            --hckms= --help --ignore-mac --in-place --indent= --input-type= --keyservice= --kms=
            --mac-only-encrypted --output= --output-type= --pgp= --rm-age= --rm-azure-kv=
            --rm-gcp-kms= --rm-hc-vault-transit= --rm-hckms= --rm-kms= --rm-pgp= --rotate --set=
            --shamir-secret-sharing-threshold= --show-master-keys --unencrypted-comment-regex=
            --unencrypted-regex= --unencrypted-suffix= --verbose --version -a= -d -e -h -i -k= -p=
            -r -s -v
        """,
        "",
    ),
    "split": (
        "9.1",
        """
            --additional-suffix= --bytes= --elide-empty-files --filter= --help --hex-suffixes+
            --line-bytes= --lines= --number= --numeric-suffixes+ --separator= --suffix-length=
            --unbuffered --verbose --version -C= -a= -b= -d -e -l= -n= -t= -u -x
        """,
        "",
    ),
    "sshpass": (
        "a build with no version",
        """
            -P= -V -d~ -e -f~ -h -hV -p~ -v
        """,
        "",
    ),
    "stdbuf": (
        "9.1",
        """
            --error= --help --input= --output= --version -e= -i= -o=
        """,
        "",
    ),
    "strace": (
        "6.1",
        """
            --abbrev= --absolute-timestamps~ --attach= --columns= --const-print-style= --daemonize~
            --debug --decode-fds~ --decode-pids= --detach-on= --env= --failed-only --follow-forks
            --help --inject= --instruction-pointer --interruptible= --kvm= --no-abbrev --output=
            --output-append-mode --output-separately --quiet= --raw= --read= --relative-timestamps+
            --seccomp-bpf --signal= --stack-traces --status= --string-limit= --strings-in-hex~
            --successful-only --summary --summary-columns= --summary-only --summary-sort-by=
            --summary-syscall-overhead= --summary-wall-clock --syscall-number --syscall-times+
            --trace= --trace-path= --user= --verbose= --version --write= -A
            -ACdffhikqqrtttTvVwxxyyzZ -C -D~ -DD= -DDD~ -E= -I= -O= -P= -S= -T~ -U= -V -X= -Y= -Z
            -a= -b= -c -d -e= -f -ff -h -i -k -n -o= -p= -q= -qq= -qqq= -r~ -s= -t~ -tt= -ttt= -u=
            -v -w -x= -xx+ -y~ -yy= -z
        """,
        "",
    ),
    "su": (
        "2.38.1",
        """
            --command= --fast --group= --help --preserve-environment --pty --session-command=
            --shell= --supp-group= --version --whitelist-environment= -G= -P -V -c= -f -g= -h -m -p
            -s= -w=
        """,
        "",
    ),
    "sudo": (
        "1.9.13p3",
        """
            --askpass --background --bell --chdir= --chroot= --close-from= --command-timeout= --edit
            --group= --help --host= --list --login --non-interactive --other-user= --preserve-env~
            --preserve-groups --prompt= --remove-timestamp --reset-timestamp --role= --set-home
            --shell --stdin --type= --user= --validate --version -A -ABbEHkNnPS -ABkNnS -B -C= -D=
            -E -H -K -P -R= -S -T= -U= -V -b -e -g= -h~ -i -k -l -n -p= -r= -s -t= -u= -v
        """,
        "",
    ),
    "systemd-inhibit": (
        "252.39",
        """
            --help --list --mode= --no-legend --no-pager --version --what= --who= --why= -h
        """,
        "",
    ),
    "systemd-run": (
        "252.39",
        """
            --collect --description= --gid= --help --host= --machine= --nice= --no-ask-password
            --no-block --on-active= --on-boot= --on-calendar= --on-clock-change --on-startup=
            --on-timezone-change --on-unit-active= --on-unit-inactive= --path-property= --pipe
            --property= --pty --quiet --remain-after-exit --same-dir --scope --send-sighup
            --service-type= --setenv= --shell --slice= --slice-inherit --socket-property=
            --timer-property= --uid= --unit= --user --version --wait --working-directory= -E= -G -H=
            -M= -P -S -d -h -p= -q -r -t -u=
        """,
        "",
    ),
    "tar": (
        "1.34",
        """
            --absolute-names --acls --add-file= --after-date= --anchored --append --atime-preserve+
            --auto-compress --backup+ --block-number --blocking-factor= --bzip2 --catenate
            --check-device --check-links --checkpoint+ --checkpoint-action= --clamp-mtime --compare
            --compress --concatenate --confirmation --create --delay-directory-restore --delete
            --dereference --diff --directory= --exclude= --exclude-backups --exclude-caches
            --exclude-caches-all --exclude-from= --exclude-ignore= --exclude-ignore-recursive=
            --exclude-tag= --exclude-tag-all= --exclude-tag-under= --exclude-vcs
            --exclude-vcs-ignores --extract --file= --files-from= --force-local --format=
            --full-time --get --group= --group-map= --gunzip --gzip --hard-dereference --help
            --hole-detection= --ignore-case --ignore-failed-read --ignore-zeros --incremental
            --index-file= --info-script= --interactive --keep-directory-symlink --keep-newer-files
            --keep-old-files --label= --level= --list --listed-incremental= --lzip --lzma --lzop
            --mode= --mtime= --multi-volume --new-volume-script= --newer= --newer-mtime= --no-acls
            --no-anchored --no-auto-compress --no-check-device --no-delay-directory-restore
            --no-ignore-case --no-ignore-command-error --no-null --no-overwrite-dir
            --no-quote-chars= --no-recursion --no-same-owner --no-same-permissions --no-seek
            --no-selinux --no-unquote --no-verbatim-files-from --no-wildcards
            --no-wildcards-match-slash --no-xattrs --null --numeric-owner --occurrence+
            --old-archive --one-file-system --one-top-level+ --overwrite --overwrite-dir --owner=
            --owner-map= --pax-option= --portability --posix --preserve-order --preserve-permissions
            --quote-chars= --quoting-style= --read-full-records --record-size= --recursion
            --recursive-unlink --remove-files --restrict --rmt-command= --rsh-command= --same-order
            --same-owner --same-permissions --seek --selinux --show-defaults --show-omitted-dirs
            --show-snapshot-field-ranges --show-stored-names --show-transformed-names
            --skip-old-files --sort= --sparse --sparse-version= --starting-file= --strip-components=
            --suffix= --tape-length= --test-label --to-command= --to-stdout --totals+ --touch
            --transform= --uncompress --ungzip --unlink-first --unquote --update --usage
            --use-compress-program= --utc --verbatim-files-from --verbose --verify --version
            --volno-file= --warning= --wildcards --wildcards-match-slash --xattrs --xattrs-exclude=
            --xattrs-include= --xform= --xz --zstd -? -A -B -C= -F= -G -H= -I= -J -K= -L= -M -N= -O
            -P -R -S -T= -U -V= -W -X= -Z -a -b= -c -d -f= -g= -h -i -j -k -l -m -n -o -p -r -s -t
            -u -v -w -x -z
        """,
        "",
    ),
    "temporal": (
        "1.31.0",
        """
            --address= --api-key= --client-authority= --client-connect-timeout= --codec-auth=
            --codec-endpoint= --codec-header= --color= --command-timeout= --config-file
            --disable-config-env --disable-config-file --env= --env-file --grpc-meta= --help
            --identity= --log-format= --log-level= --namespace~ --no-json-shorthand-payloads
            --output= --profile= --time-format= --tls~ --tls-ca-data= --tls-ca-path=
            --tls-cert-data= --tls-cert-path= --tls-disable-host-verification --tls-key-data=
            --tls-key-path= --tls-server-name= --version --yes -h -n= -o= -v -y
        """,
        """
            --query~ --reason~ --rps= --run-id= --workflow-id~ -q~ -r~ -w~
        """,
    ),
    "terraform": (
        "1.15.5",
        """
            -chdir= -help -lock= -lock-timeout= -version
        """,
        """
            -auto-approve -backup= -compact-warnings -destroy -dry-run -force -ignore-remote-version
            -input= -no-color -parallelism= -replace= -state= -state-out= -var= -var-file=
        """,
    ),
    "terragrunt": (
        "a build with no version",
        """
            --experiment= --experiment-mode --help --log-custom-format= --log-disable --log-format=
            --log-level= --log-show-abs-paths --no-color --no-tip= --no-tips --non-interactive
            --strict-control= --strict-mode --version --working-dir= -h -v
        """,
        """
            -auto-approve -backup= -compact-warnings -destroy -input= -lock= -lock-timeout=
            -no-color -parallelism= -replace= -state= -state-out= -var= -var-file=
        """,
    ),
    "tilt": (
        "0.36.3",
        """
            --debug --help --klog= --verbose -d -h -v
        """,
        """
            --all --all-namespaces --field-selector= --filename= --force --grace-period= --host=
            --ignore-not-found --interactive --kustomize= --now --output= --port= --raw= --recursive
            --selector= --timeout= --wait -A -R -f~ -i -k~ -l~ -o~
        """,
    ),
    "time": (
        "a build with no version",
        """
            --append --format= --help --output= --portability --quiet --verbose --version -V -a -f=
            -h -o= -p -q -v
        """,
        "",
    ),
    "timeout": (
        "9.1",
        """
            --foreground --help --kill-after= --preserve-status --signal= --verbose --version -k=
            -s= -v
        """,
        "",
    ),
    "tofu": (
        "1.11.5",
        """
            -chdir= -help -lock= -lock-timeout= -var= -var-file= -version
        """,
        """
            -auto-approve -backup= -compact-warnings -concise -consolidate-errors
            -consolidate-warnings= -deprecation= -destroy -dry-run -force -ignore-remote-version
            -input= -json -no-color -parallelism= -show-sensitive -state= -state-out=
        """,
    ),
    "tox": (
        "4.71.1",
        """
            --colored= --conf= --exit-and-dump-after= --help --no-provision~ --no-recreate-provision
            --override= --quiet --recreate --root= --runner= --stderr-color= --verbose --version
            --workdir= -c= -h -q -r -v -x=
        """,
        """
            --develop --fail-fast --hashseed= --installpkg= --list-dependencies
            --no-list-dependencies --no-recreate-pkg --notest --pkg-only --result-json= --sdistonly
            --skip-env= --skip-env-install --skip-missing-interpreters~ --skip-pkg-install -b -e~ -n
            -s~
        """,
    ),
    "truncate": (
        "9.1",
        """
            --help --io-blocks --no-create --reference= --size= --version -c -o -r= -s=
        """,
        "",
    ),
    "tsup": (
        "8.5.1",
        """
            --cjsInterop --clean --config= --dts~ --dts-only --dts-resolve --experimental-dts~
            --external= --format= --global-name= --help --ignore-watch= --inject= --inject-style
            --jsxFactory= --jsxFragment= --keep-names --killSignal= --legacy-output --loader=
            --metafile --minify~ --minify-identifiers --minify-syntax --minify-whitespace
            --no-config --no-splitting --onSuccess= --out-dir= --platform= --publicDir~ --pure=
            --replaceNodeEnv --shims --silent --sourcemap~ --target= --treeshake~ --tsconfig=
            --version --watch~ -d= -h -v
        """,
        "",
    ),
    "twine": (
        "7.0.0",
        "",
        """
            --attestations --cert= --client-cert= --comment= --config-file= --disable-progress-bar
            --help --identity= --non-interactive --password= --repository= --repository-url= --sign
            --sign-with= --skip-existing --username= --verbose -c~ -h -i~ -p~ -r~ -s -u~
        """,
    ),
    "typeorm": (
        "0.3.31",
        "",
        """
            --dataSource~ --help --version -d~ -h -v
        """,
    ),
    "unshare": (
        "2.38.1",
        """
            --boottime= --cgroup+ --fork --help --ipc+ --keep-caps --kill-child+ --map-auto
            --map-current-user --map-group= --map-groups= --map-root-user --map-user= --map-users=
            --monotonic= --mount+ --mount-proc+ --net+ --pid+ --propagation= --root= --setgid=
            --setgroups= --setuid= --time+ --user+ --uts+ --version --wd= -C~ -G= -R= -S= -T~ -U~ -V
            -c -f -h -i~ -m~ -n~ -p~ -r -u~ -w=
        """,
        "",
    ),
    "userdel": (
        "a build with no version",
        """
            --force --help --prefix= --remove --root= --selinux-user -P= -R= -Z -f -h -r
        """,
        "",
    ),
    "uv": (
        "0.12.21",
        """
            --allow-insecure-host= --cache-dir= --color= --config-file= --directory= --help
            --managed-python --no-cache --no-config --no-managed-python --no-progress
            --no-python-downloads --offline --project= --system-certs --version -V -h -n
        """,
        """
            --active --all --all-extras --all-groups --all-packages --allow-existing
            --break-system-packages --build-constraints= --cert= --check --check-url= --clear
            --compile-bytecode --config-setting= --config-settings-package= --constraints=
            --default-index= --dry-run --editable= --env-file= --exact --exclude-newer=
            --exclude-newer-package= --excludes= --extra= --extra-index-url= --find-links= --force
            --fork-strategy= --from= --frozen --group= --gui-script --index= --index-strategy=
            --index-url= --isolated --keyring-provider= --lfs --link-mode= --locked --module
            --no-attestations --no-binary~ --no-binary-package= --no-break-system-packages
            --no-build --no-build-isolation --no-build-isolation-package= --no-build-package=
            --no-default-groups --no-deps --no-dev --no-editable --no-editable-package=
            --no-env-file --no-extra= --no-group= --no-index --no-project --no-sources
            --no-sources-package= --no-sync --no-verify-hashes --only-binary= --only-dev
            --only-group= --output-format= --overrides= --package= --password= --prefix=
            --prerelease= --prerelease-package= --prompt= --publish-url= --python=
            --python-platform= --python-version= --refresh --refresh-package= --reinstall
            --reinstall-package= --relocatable --require-hashes --requirements= --resolution=
            --script --seed --strict --system --system-site-packages --target= --token=
            --torch-backend= --trusted-publishing= --upgrade --upgrade-group= --upgrade-package=
            --user --username= --with= --with-editable= --with-requirements= -C~ -P~ -U -b~ -c~ -e~
            -f~ -i~ -m -p~ -r~ -s -t~ -u~ -w~
        """,
    ),
    "uvx": (
        "0.12.21",
        """
            --allow-insecure-host= --build-constraints= --cache-dir= --color= --compile-bytecode
            --config-file= --config-setting= --config-settings-package= --constraints=
            --default-index= --directory= --env-file= --exclude-newer= --exclude-newer-package=
            --extra-index-url= --find-links= --fork-strategy= --from= --help --index=
            --index-strategy= --index-url= --isolated --keyring-provider= --lfs --link-mode=
            --managed-python --no-binary --no-binary-package= --no-build --no-build-isolation
            --no-build-isolation-package= --no-build-package= --no-cache --no-config --no-env-file
            --no-index --no-managed-python --no-progress --no-python-downloads --no-sources
            --no-sources-package= --offline --overrides= --prerelease= --prerelease-package=
            --project= --python= --python-platform= --refresh --refresh-package= --reinstall
            --reinstall-package= --resolution= --system-certs --torch-backend= --upgrade
            --upgrade-group= --upgrade-package= --version --with= --with-editable=
            --with-requirements= -C= -P= -U -V -b= -c= -f= -h -i= -n -p= -w=
        """,
        "",
    ),
    "vault": (
        "2.0.1",
        """
            -address= -agent-address= -ca-cert= -ca-path= -client-cert= -client-key=
            -disable-redirects -header= -mfa= -namespace= -non-interactive -output-curl-string
            -output-policy -policy-override -tls-server-name= -tls-skip-verify -unlock-key=
            -wrap-ttl=
        """,
        """
            -field= -force -format= -mount= -prefix -sync -versions=
        """,
    ),
    "virsh": (
        "9.0.0",
        """
            --connect= --debug= --escape= --help --keepalive-count= --keepalive-interval= --log=
            --quiet --readonly --timing --version+ -K= -V -c= -d= -e= -h -k= -l= -q -r -t -v
        """,
        """
            --checkpoints-metadata --children --children-only --current --delete-snapshots
            --delete-storage-volume-snapshots --keep-nvram --keep-tpm --managed-save --metadata
            --nvram --pool= --remove-all-storage --snapshotname= --snapshots-metadata --storage=
            --tpm --wipe-storage
        """,
    ),
    "virtualenv": (
        "21.19.0",
        """
            --activators= --always-copy --app-data= --clear --copies --creator= --discovery=
            --download --help --never-download --no-download --no-periodic-update --no-pip --no-seed
            --no-setuptools --no-vcs-ignore --no-venv-redirect --pip= --prompt= --python= --quiet
            --read-only-app-data --reset-app-data --seeder= --setuptools= --symlink-app-data
            --symlinks --system-site-packages --try-first-with= --upgrade-embed-wheels
            --venv-redirect --verbose --version --with-traceback --without-pip -h -p= -q -v
        """,
        "",
    ),
    "vsce": (
        "3.9.2",
        """
            --azure-credential --help --pat= -h -p=
        """,
        """
            --allow-all-proposed-apis --allow-missing-repository --allow-package-all-secrets
            --allow-package-env-file --allow-package-secrets= --allow-proposed-apis=
            --allow-star-activation --allow-unused-files-pattern --baseContentUrl= --baseImagesUrl=
            --changelog-path= --dependencies --follow-symlinks --force --githubBranch=
            --gitlabBranch= --ignore-other-target-folders --ignoreFile= --manifestPath= --message=
            --no-dependencies --no-git-tag-version --no-update-package-json --no-verify --no-yarn
            --packagePath= --pre-release --readme-path= --sign-tool= --signaturePath= --sigzipPath=
            --skip-duplicate --skip-license --target= --yarn -f -i~ -m~ -t~
        """,
    ),
    "watch": (
        "4.0.2",
        """
            --beep --chgexit --color --differences+ --equexit= --errexit --exec --help --interval=
            --no-title --no-wrap --precise --version -b -c -d~ -e -g -h -n= -p -q= -t -v -w -x
        """,
        "",
    ),
    "watchexec": (
        "2.5.1",
        """
            --bell --clear~ --color= --completions= --debounce= --delay-run= --emit-events-to=
            --env= --exit-on-error --exts= --filter= --filter-file= --filter-prog= --fs-events=
            --help --ignore= --ignore-file= --ignore-nothing --interactive --log-file~ --manual
            --map-signal= --no-default-ignore --no-discover-ignore --no-global-ignore --no-meta
            --no-process-group --no-project-ignore --no-vcs-ignore --notify~ --on-busy-update=
            --only-emit-events --poll~ --postpone --print-events --project-origin= --quiet --restart
            --shell= --signal= --socket= --stdin-quit --stop-signal= --stop-timeout= --timeout=
            --timings --version --watch= --watch-file= --watch-non-recursive= --workdir=
            --wrap-process= -E= -F= -I -N~ -V -W= -c~ -d= -e= -f= -h -i= -j= -n -o= -p -q -r -s= -w=
        """,
        "",
    ),
    "weaviate-cli": (
        "3.4.2",
        """
            --config-file= --help --user= --version
        """,
        """
            --all --collection= --json
        """,
    ),
    "wget": (
        "1.21.3",
        """
            --accept= --accept-regex= --adjust-extension --append-output= --ask-password
            --auth-no-challenge --background --backup-converted --backups= --base= --bind-address=
            --body-data= --body-file= --ca-certificate= --ca-directory= --certificate=
            --certificate-type= --ciphers= --compression= --config= --connect-timeout=
            --content-disposition --content-on-error --continue --convert-file-only --convert-links
            --crl-file= --cut-dirs= --debug --default-page= --delete-after --directory-prefix=
            --dns-timeout= --domains= --exclude-directories= --exclude-domains= --execute=
            --follow-ftp --follow-tags= --force-directories --force-html --ftp-password= --ftp-user=
            --ftps-clear-data-connection --ftps-fallback-to-ftp --ftps-implicit --ftps-resume-ssl
            --header= --help --hsts-file --http-password= --http-user= --https-only --ignore-case
            --ignore-length --ignore-tags= --include-directories= --inet4-only --inet6-only
            --input-file= --keep-session-cookies --level= --limit-rate= --load-cookies=
            --local-encoding= --max-redirect --method= --mirror --no-cache --no-check-certificate
            --no-clobber --no-config --no-cookies --no-directories --no-dns-cache --no-glob
            --no-host-directories --no-hsts --no-http-keep-alive --no-if-modified-since --no-iri
            --no-netrc --no-parent --no-passive-ftp --no-proxy --no-remove-listing
            --no-use-server-timestamps --no-verbose --no-warc-compression --no-warc-digests
            --no-warc-keep-log --output-document= --output-file= --page-requisites --password=
            --pinnedpubkey= --post-data= --post-file= --prefer-family= --preserve-permissions
            --private-key= --private-key-type= --progress= --protocol-directories --proxy-password=
            --proxy-user= --quiet --quota= --random-wait --read-timeout= --recursive --referer=
            --regex-type= --reject= --reject-regex= --rejected-log= --relative --remote-encoding=
            --report-speed= --restrict-file-names= --retr-symlinks --retry-connrefused
            --retry-on-http-error= --save-cookies= --save-headers --secure-protocol=
            --server-response --show-progress --span-hosts --spider --start-pos= --strict-comments
            --timeout= --timestamping --tries= --trust-server-names --unlink --use-askpass= --user=
            --user-agent= --verbose --version --wait= --waitretry= --warc-cdx --warc-dedup=
            --warc-file= --warc-header= --warc-max-size= --warc-tempdir= --xattr -4 -6 -A= -B= -D=
            -E -F -H -I= -K -L -N -O= -P= -Q= -R= -S -T= -U= -V -X= -a= -b -c -d -e= -h -i= -k -l=
            -m -nH -nc -nd -np -nv -o= -p -q -r -t= -v -w= -x
        """,
        "",
    ),
    "wipefs": (
        "2.38.1",
        """
            --all --backup --force --help --json --no-act --noheadings --offset= --output=
            --parsable --quiet --types= --version -J -O= -V -a -b -f -h -i -n -o= -p -q -t=
        """,
        "",
    ),
    "wrangler": (
        "4.86.0",
        """
            --config= --cwd= --env= --env-file= --help --version -c= -e= -h -v
        """,
        """
            --alias= --assets= --bookmark= --branch= --cache-control= --cc= --cd= --ce= --cl=
            --command= --commit-dirty --commit-hash= --commit-message= --compatibility-date=
            --compatibility-flag= --compatibility-flags= --containers-rollout=
            --content-disposition= --content-encoding= --content-language= --content-type= --ct=
            --define= --dispatch-namespace= --domain= --domains= --dry-run --experimental-autoconfig
            --expires= --file= --force --json --jsx-factory= --jsx-fragment= --jurisdiction=
            --keep-vars --latest --local --logpush --message= --metafile= --minify --name=
            --no-bundle --old-asset-ttl= --outdir= --outfile= --percentage= --persist-to= --pipe
            --preview --project-name= --remote --route= --routes= --schedule= --schedules=
            --secrets-file= --skip-caching --storage-class= --strict --tag= --timestamp= --triggers=
            --tsconfig= --upload-source-maps --var= --version-id= --x-autoconfig --yes -J~ -f~ -p
            -s~ -y
        """,
    ),
    "xargs": (
        "4.9.0",
        """
            --arg-file= --delimiter= --eof+ --exit --help --interactive --max-args= --max-chars=
            --max-lines= --max-procs= --no-run-if-empty --null --open-tty --process-slot-var=
            --replace+ --show-limits --verbose --version -0 -E= -I= -L= -P= -a= -d= -e~ -i~ -l~ -n=
            -o -p -r -s= -t -x
        """,
        "",
    ),
    "xh": (
        "0.25.3",
        """
            --all --auth= --auth-type= --body --cert= --cert-key= --check-status --continue --curl
            --curl-long --debug --download --follow --form --format-options= --generate= --headers
            --help --history-print= --http-version= --https --ignore-netrc --ignore-stdin
            --interface= --ipv4 --ipv6 --json --max-redirects= --meta --multipart --offline
            --output= --pretty= --print= --proxy= --raw= --resolve= --response-charset=
            --response-mime= --session= --session-read-only= --ssl= --stream --style= --timeout=
            --unix-socket= --verify= --version -4 -6 -A= -F -I -P= -S -V -a= -b -c -d -f -h -j -m
            -o= -p= -s=
        """,
        "",
    ),
    "yarn": (
        "1.22.22",
        """
            --cache-folder= --check-files --cwd= --disable-pnp --emoji~ --enable-pnp --flat --focus
            --force --frozen-lockfile --global-folder= --har --help --https-proxy= --ignore-engines
            --ignore-optional --ignore-platform --ignore-scripts --json --link-duplicates
            --link-folder= --modules-folder= --mutex= --network-concurrency= --network-timeout=
            --no-bin-links --no-default-rc --no-lockfile --no-node-version-check --no-progress
            --non-interactive --offline --otp= --pnp --prefer-offline --preferred-cache-folder=
            --prod~ --production~ --proxy= --pure-lockfile --registry= --scripts-prepend-node-path~
            --silent --skip-integrity-check --strict-semver --update-checksums --use-yarnrc=
            --verbose --version -h -s -v
        """,
        """
            --access~ --major --message~ --minor --new-version~ --no-commit-hooks
            --no-git-tag-version --patch --preid~ --premajor --preminor --prepatch --prerelease
            --tag~
        """,
    ),
    "zappa": (
        "0.63.0",
        """
            --all --app_function= --color= --create-settings --disable_progress --help --json
            --no_venv --quiet --settings_file= --version -a= -h -j -q -s= -v
        """,
        """
            --docker-image-uri= --no-upload= --remove-logs --yes --zip= -d~ -n~ -y -z~
        """,
    ),
    "zstd": (
        "1.5.4",
        """
            -# --adapt --auto-threads= --decompress --dictID= --exclude-compressed --fast+
            --filelist= --force --format= --help --keep --long+ --maxdict= --no-dictID
            --output-dir-flat= --output-dir-mirror= --patch-from= --priority= --quiet --rm
            --rsyncable --single-thread --size-hint= --stdout --stream-size=
            --target-compressed-block-size= --test --trace= --train --train-legacy+ --ultra
            --verbose --version -B -D= -H -M -S -T -V -b -c -d -e -f -h -i -k -l -o= -q -r -v
        """,
        "",
    ),
    "zx": (
        "8.8.5",
        """
            --cwd= --env= --eval= --experimental --ext= --help --install --postfix= --prefer-local
            --prefix= --quiet --registry= --repl --shell= --verbose --version -e= -h -i -l -v
        """,
        "",
    ),
}
