import { join } from 'node:path';
import { start } from '../processes';
import { executable } from '../tools';
import { answers, loopback, serve, type Server } from './server';

/** Before 5.x the provider does not read AWS_ENDPOINT_URL, and needs each service named. */
const services = `acm apigateway apigatewayv2 appautoscaling autoscaling backup batch cloudformation cloudfront
  cloudtrail cloudwatch codebuild cognitoidp dynamodb ec2 ecr ecs efs eks elasticache elb elbv2 events firehose glue
  iam kinesis kms lambda logs organizations rds redshift route53 s3 secretsmanager ses sfn sns sqs ssm sts
  wafv2`.split(/\s+/);

export async function startMoto(): Promise<Server> {
  const python = await executable('moto', 'python');
  const { port, stop } = await serve(
    'moto',
    (port) =>
      start(python, [join(__dirname, 'moto_server.py'), '--host', loopback, '--port', `${port}`], {
        env: { MOTO_IAM_LOAD_MANAGED_POLICIES: 'true', AWS_EC2_METADATA_DISABLED: 'true' },
      }),
    (port) => answers(`http://${loopback}:${port}/moto-api/data.json`),
  );
  const url = `http://${loopback}:${port}`;
  const endpoints = `endpoints {\n${services.map((service) => `${service} = "${url}"`).join('\n')}\n}`;
  return {
    stop,
    async empty() {
      const response = await fetch(`${url}/moto-api/reset`, { method: 'POST' });
      if (!response.ok) throw new Error(`moto could not be reset: ${await response.text()}`);
    },
    env: {
      AWS_REGION: 'us-east-1',
      AWS_ENDPOINT_URL: url,
      AWS_EC2_METADATA_DISABLED: 'true',
      // A request that misses the endpoint still ends at moto.
      HTTP_PROXY: url,
      HTTPS_PROXY: url,
    },
    settings: ({ version }) => `
      access_key = "lab"
      secret_key = "lab"
      max_retries = 3
      s3_use_path_style = true
      skip_credentials_validation = true
      skip_metadata_api_check = true
      ${version.startsWith('4.') ? endpoints : ''}`,
  };
}
